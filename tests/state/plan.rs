//! The Plan page, from a pasted configuration to what to apply and the change report.

use crate::common::{assert_near, compare, read_import};
use crate::tab::Tab;
use ringscope::figure::plan::ReportFormat;
use ringscope::i18n::Locale;
use ringscope::jobs::ReportOptions;
use ringscope::scenario::{self, Change, Node, Timeline, diff_nodes};
use ringscope::state::{Action, Edit, Page, PasteTarget};
use serde_json::json;
use std::rc::Rc;

const HAPROXY: &str = "backend cache
    balance uri
    hash-type consistent
    default-server weight 100
    server s1 192.0.2.1:80 check cookie one
    server s2 192.0.2.2:80 check # old
    server s3 192.0.2.3:80 check
    server s4 192.0.2.4:80 check cookie four
    stats auth admin:hunter2
";

fn open_plan(text: &str) -> Tab {
    let mut tab = Tab::new();
    tab.run(Action::Navigate(Page::Plan));
    tab.paste(text);
    assert_eq!(tab.state.alert, None);
    tab
}

fn paste_after(tab: &mut Tab, text: &str) {
    tab.run(Action::SetConfigurationText(text.to_owned()));
    tab.run(Action::ApplyConfiguration(PasteTarget::After));
}

fn get_moved(tab: &Tab) -> f64 {
    tab.state.figure().unwrap().analysis.schemes[0].moved
}

fn write_report(tab: &mut Tab, format: ReportFormat, includes_keys: bool) -> String {
    let options = ReportOptions {
        format,
        locale: Locale::En,
        scheme_index: 0,
        has_byte_weights: true,
        megabytes_per_second: 100.0,
        includes_keys,
    };
    tab.run(Action::WriteReport(options));
    tab.downloads.pop().unwrap()
}

#[test]
fn open_questions_must_be_answered() {
    let mut tab = Tab::new();
    tab.run(Action::SetConfigurationText("backend b\nserver-template t 4 _s._tcp.example".to_owned()));
    tab.run(Action::ApplyConfiguration(PasteTarget::Before));
    assert!(tab.state.alert.is_some() && !tab.state.can_undo());
    let questions = tab.state.configuration.selected_block().unwrap().questions.clone();
    for (question, answer) in questions.into_iter().zip(["3.0-3.2.6", "1-2, 4"]) {
        tab.run(Action::AnswerConfiguration(question, answer.to_owned()));
    }
    tab.run(Action::ApplyConfiguration(PasteTarget::Before));
    assert_eq!(json!(tab.scenario().nodes), json!(["t1", "t2", {"name": "t3", "failed": true}, "t4"]));
    assert_eq!(tab.scenario().schemes[0].options["ring"], "3.0-3.2.6");
}

#[test]
fn a_new_haproxy_server_inherits_the_default_weight() {
    let mut tab = open_plan(HAPROXY);
    tab.add_node();
    assert_eq!(compare(&json!(tab.scenario())).schemes[0].moved_keys, 197);
    assert_eq!(
        tab.get_instructions().unwrap(),
        HAPROXY.replace("four\n", "four\n    server s5 192.0.2.5:80 weight 100 check\n")
    );
    tab.run(Action::Edit(Edit::remove_node("s2".into())));
    assert!(
        !tab.get_instructions().unwrap().contains("s2")
            && tab.get_instructions().unwrap().contains("cookie one\n    server s3")
    );
}

#[test]
fn an_after_state_is_one_step_with_its_order_and_ids() {
    let mut tab = open_plan(HAPROXY);
    tab.add_node();
    let after = HAPROXY
        .replace("    server s2", "    server new 192.0.2.9:80\n    server s2")
        .replace("s3 192.0.2.3:80", "s3 192.0.2.3:80 id 3");
    paste_after(&mut tab, &after);
    let step = json!([{"edit": {"node": "s3", "id": 3}}, {"add": {"name": "new", "weight": 100, "address": "192.0.2.9:80"}}, {"order": ["s1", "new", "s2", "s3", "s4"]}]);
    assert_eq!((json!(tab.scenario().steps), tab.get_instructions().unwrap()), (json!([step]), after));
    for (text, reason) in [
        (HAPROXY.to_owned(), "state-after-same"),
        (HAPROXY.replace("uri", "source"), "state-after-other-option"),
        (read_import("twemproxy.yml"), "state-after-other-scheme"),
    ] {
        paste_after(&mut tab, &text);
        assert_eq!(tab.state.alert.as_ref().unwrap().error.message().id(), reason);
    }
}

#[test]
fn diff_reproduces_any_node_list() {
    let mut random = fastrand::Rng::with_seed(13);
    let mut generate_nodes = || {
        let [mut names, mut aliases] = [0; 2].map(|_| (0..6).collect::<Vec<u8>>());
        random.shuffle(&mut names);
        random.shuffle(&mut aliases);
        let nodes = names.iter().zip(aliases).take(random.usize(..7)).map(|(name, alias)| Node {
            alias: random.bool().then(|| format!("a{alias}").into()),
            id: random.bool().then(|| random.u32(1..3)),
            failed: random.bool(),
            ..Node::named(&format!("n{name}"))
        });
        nodes.map(Rc::new).collect::<Vec<_>>()
    };
    for _ in 0..500 {
        let (nodes, expected) = (generate_nodes(), generate_nodes());
        let steps = diff_nodes(&nodes, &expected).into_iter().map(Rc::new).collect();
        let timeline = Timeline::new(scenario::Scenario { nodes, steps, ..Default::default() }).unwrap();
        assert!(timeline.after.members.iter().map(|member| &member.node).eq(&expected));
    }
}

#[test]
fn twemproxy_servers_move_under_their_aliases() {
    let text = read_import("twemproxy.yml");
    let mut tab = open_plan(&text);
    tab.run(Action::Edit(Edit::UpdateNode(scenario::Edit {
        node: "192.0.2.22:6379".into(),
        name: Some("192.0.2.99:6379".into()),
        ..Default::default()
    })));
    assert_eq!((get_moved(&tab), tab.get_instructions().unwrap()), (0.0, text.replace(".22:", ".99:")));
    paste_after(&mut tab, &text.replace("192.0.2.2", "198.51.100.2"));
    assert_eq!(get_moved(&tab), 0.0);
}

#[test]
fn names_are_quoted_or_rejected_in_what_to_apply() {
    let name = "x'; rm -rf $(y) #:80";
    for scheme in ["nginx", "haproxy", "twemproxy", "redis-cluster", "citus"] {
        let mut tab = open_plan("a");
        tab.open(&json!({"schemes": [scheme], "nodes": ["a:1", "b:1", "c:1"], "steps": [{"add": "d:1"}]}));
        assert!(tab.get_instructions().unwrap().contains(if scheme == "citus" { "'d', 1" } else { "d:1" }), "{scheme}");
        tab.open(&json!({"schemes": [scheme], "nodes": ["a:1", "b:1", "c:1"], "steps": [{"add": name}]}));
        match tab.get_instructions() {
            Ok(text) => {
                assert!(scheme == "citus" && text.contains("citus_add_node('x''; rm -rf $(y) #', 80);"), "{text}")
            }
            Err(error) => assert!(error.to_string().contains(name), "{error}"),
        }
    }
}

#[test]
fn a_new_citus_figure_drains_workers() {
    let mut tab = open_plan("w1\nw2\nw3");
    tab.run(Action::Edit(Edit::SelectScheme("citus")));
    tab.run(Action::Edit(Edit::remove_node("w1".into())));
    let expected = "SELECT citus_set_node_property('w1', 5432, 'shouldhaveshards', false);
SELECT citus_drain_node('w1', 5432, rebalance_strategy := 'by_shard_count');
SELECT citus_remove_node('w1', 5432);\n";
    assert_eq!(tab.get_instructions().unwrap(), expected);
}

#[test]
fn an_empty_redis_master_can_be_rebalanced() {
    let id = "f".repeat(40);
    let mut tab =
        open_plan(&format!("{}{id} 127.0.0.1:21514@31514 master - 0 1 0 connected", read_import("redis-remove.txt")));
    tab.run(Action::Edit(Edit::Step(Change::Rebalance(true))));
    assert_near(get_moved(&tab), 0.2, 0.001);
    let script = tab.get_instructions().unwrap();
    assert_eq!(
        (script.matches(&format!("--cluster-to {id} --cluster-slots 820")).count(), script.contains("add-node")),
        (4, false)
    );
}

#[test]
fn cassandra_streams_its_load_within_a_datacenter() {
    let node = |name: &str, token: i64| json!({"name": name, "datacenter": &name[..1], "tokens": [(token << 60).to_string()], "bytes": 400e9});
    let mut tab = open_plan("a");
    tab.open(&json!({
        "schemes": [{"kind": "cassandra", "replication": {"a": 1, "b": 3}}],
        "nodes": [node("a1", -8), node("b1", -7), node("a2", 0), node("b2", 1)],
        "steps": [{"add": [node("a3", 4), node("b3", 5)]}],
    }));
    let (figure, migrations) = (tab.state.figure().unwrap(), tab.state.migrations.clone().unwrap().unwrap());
    let flows = &migrations[0].ranges.as_ref().unwrap().flows;
    assert!(flows.iter().all(|flow| figure.timeline().name(flow.from)[..1] == figure.timeline().name(flow.to)[..1]));
    // a3 takes half of a1's range, and b3 gets a replica of everything.
    assert_near(migrations[0].stored_bytes.unwrap().total, 600e9, 1e3);
    assert!(write_report(&mut tab, ReportFormat::Markdown, false).contains("| 600 GB | 100 min | 66.7 min |"));
}

#[test]
fn a_report_has_keys_only_on_request_and_no_password() {
    let mut tab = open_plan(HAPROXY);
    let file_id = tab.worker.add_file("key,bytes\nsecret:1,5\nsecret:2,6");
    tab.run(Action::ImportKeys { file_id, file_name: "keys.csv".to_owned() });
    tab.add_node();
    for format in [ReportFormat::Html, ReportFormat::Markdown] {
        let report = write_report(&mut tab, format, false);
        for section in [
            "Difference",
            "Totals",
            "Each node, before and after",
            "Flows between nodes",
            "Assumptions",
            "server s5 192.0.2.5:80",
            "svg",
        ] {
            assert!(report.contains(section), "{section}");
        }
        assert!(
            !report.contains("secret:")
                && !report.contains("hunter2")
                && write_report(&mut tab, format, true).contains("secret:2")
        );
    }
    tab.open(&json!({"nodes": ["a", "b"], "keys": {"list": ["{secret}"]}, "schemes": ["redis-cluster"], "steps": [{"add": "<script>|*"}]}));
    let [html, markdown] =
        [ReportFormat::Html, ReportFormat::Markdown].map(|format| write_report(&mut tab, format, false));
    assert!(!html.contains("secret") && !html.contains("<script") && markdown.contains(r"| \<script\>\|\* |"));
}

#[test]
fn a_pasted_memcached_server_keeps_its_keys_when_it_fails() {
    let mut tab = Tab::new();
    tab.paste("$m->addServer('10.0.0.1', 11211);\n$m->addServer('10.0.0.2', 11211);");
    let name = tab.scenario().nodes[0].name.clone();
    tab.run(Action::Edit(Edit::Step(Change::Fail(vec![name].into()))));
    let mut scenario = tab.scenario();
    assert_eq!(ringscope::compare(&scenario).unwrap().schemes[0].moved, 0.0);
    scenario.schemes[0].options.clear();
    assert!(ringscope::compare(&scenario).unwrap().schemes[0].moved > 0.4);

    tab.run(Action::SetConfigurationText("$m->addServer('10.0.0.1', 11211);".to_owned()));
    tab.run(Action::ApplyConfiguration(PasteTarget::After));
    assert_eq!(tab.state.alert, None);
}
