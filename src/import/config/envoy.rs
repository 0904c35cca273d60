//! Envoy clusters that use ring hash or Maglev, in YAML or JSON.

use super::block::{Block, Format};
use super::builder::{ScenarioBuilder, parse_integer, truncate_quote, unsupported_error};
use super::lines;
use super::yaml::{self, format_scalar, has_key};
use crate::scenario::{Node, SchemeChoice};
use crate::{Result, ensure, error, msg};
use serde_json::Value;
use std::net::{IpAddr, SocketAddr};

const CLUSTER_KEYS: &[&str] = &["load_assignment", "loadAssignment", "lb_policy", "lbPolicy"];

/// Returns a field by its proto name, which JSON may write in camel case.
fn get_field<'a>(value: &'a Value, name: &str) -> &'a Value {
    let is_match = |key: &str| key.replace('_', "").eq_ignore_ascii_case(&name.replace('_', ""));
    value
        .as_object()
        .and_then(|fields| fields.iter().find(|(key, _)| is_match(key)))
        .map_or(&Value::Null, |(_, field)| field)
}

fn get_path<'a>(value: &'a Value, path: &[&str]) -> &'a Value {
    path.iter().fold(value, |value, name| get_field(value, name))
}

fn iterate_items<'a>(value: &'a Value, path: &[&str]) -> impl Iterator<Item = &'a Value> + use<'a> {
    get_path(value, path).as_array().into_iter().flatten()
}

pub fn parse_blocks(text: &str) -> Vec<Block> {
    // JSON may be on a single line.
    if !text.split(['\n', '{', ',']).any(|content| CLUSTER_KEYS.iter().any(|key| has_key(content, key))) {
        return Vec::new();
    }
    let is_cluster = |value: &Value| CLUSTER_KEYS.iter().any(|key| value.get(key).is_some());
    let clusters = match yaml::find_mappings(text, Format::Envoy, is_cluster) {
        Ok(clusters) => clusters,
        Err(block) => return vec![*block],
    };
    let name_lines: Vec<_> = lines::content_lines(text).filter(|(_, content)| has_key(content, "name")).collect();
    let parse_block = |(_, cluster): (String, Value)| {
        let name = format_scalar(&cluster["name"]);
        let is_own_line =
            |(_, content): &&(usize, &str)| content.rsplit([' ', '"', '\'', ',']).any(|word| word == name);
        let line = name_lines.iter().rfind(is_own_line).map_or(1, |&(line, _)| line);
        ScenarioBuilder::build_block(Format::Envoy, &name, line, |builder| parse_cluster(builder, line, &cluster))
    };
    clusters.into_iter().map(parse_block).collect()
}

fn parse_cluster(builder: &mut ScenarioBuilder, line: usize, cluster: &Value) -> Result<()> {
    let extension = iterate_items(cluster, &["load_balancing_policy", "policies"]).next();
    let extension = extension.map(|policy| get_path(policy, &["typed_extension_config", "typed_config"]));
    let policy = format_scalar(extension.map_or(get_field(cluster, "lb_policy"), |config| &config["@type"]));
    let (legacy_field, options): (_, &[_]) = match policy.rsplit('.').next().unwrap_or_default().to_lowercase().as_str()
    {
        "ring_hash" | "ringhash" => {
            ("ring_hash_lb_config", &[("minimum_ring_size", "minRingSize"), ("maximum_ring_size", "maxRingSize")])
        }
        "maglev" => {
            builder.scenario.schemes = vec![SchemeChoice::named("maglev")];
            ("maglev_lb_config", &[("table_size", "size")])
        }
        name => {
            let name = if name.is_empty() { "ROUND_ROBIN" } else { &policy };
            return Err(error!("envoy-policy", line = line.to_string(), policy = truncate_quote(name)));
        }
    };
    let config = extension.unwrap_or(get_field(cluster, legacy_field));
    for (field, option) in
        options.iter().map(|(field, option)| (get_field(config, field), option)).filter(|(field, _)| !field.is_null())
    {
        builder.set_option(option, parse_integer(line, &format_scalar(field), 1..=u32::MAX)?);
    }

    let common = get_field(cluster, "common_lb_config");
    let sections = [cluster, config, common]
        .into_iter()
        .chain([config, common].map(|parent| get_field(parent, "consistent_hashing_lb_config")));
    let find_setting =
        |name: &str| sections.clone().map(|section| get_field(section, name)).find(|value| !value.is_null());
    let unsupported = ["hash_balance_factor", "locality_weighted_lb_config", "lb_subset_config"];
    if let Some(name) = unsupported.into_iter().find(|name| find_setting(name).is_some()) {
        return Err(unsupported_error(line, name));
    }
    if let Some(function) =
        find_setting("hash_function").map(format_scalar).filter(|name| !matches!(&**name, "XX_HASH" | "DEFAULT_HASH"))
    {
        return Err(unsupported_error(line, &function));
    }

    let uses_hostnames = find_setting("use_hostname_for_hashing").is_some_and(|value| *value == true);
    let is_dns = format_scalar(&cluster["type"]).to_lowercase().ends_with("_dns");
    for locality in iterate_items(cluster, &["load_assignment", "endpoints"]) {
        if !matches!(&*format_scalar(&locality["priority"]), "" | "0") {
            builder.add_warning(msg!("envoy-priorities"));
            continue;
        }
        for endpoint in iterate_items(locality, &["lb_endpoints"]) {
            builder.add(line, parse_endpoint(line, endpoint, uses_hostnames, is_dns)?)?;
        }
    }
    Ok(())
}

/// The node's name is the text that Envoy hashes.
fn parse_endpoint(line: usize, entry: &Value, uses_hostnames: bool, is_dns: bool) -> Result<Node> {
    let get_text = |path: &[&str]| Some(format_scalar(get_path(entry, path))).filter(|text| !text.is_empty());
    let host = get_text(&["endpoint", "address", "socket_address", "address"]);
    let name = match (get_text(&["metadata", "filter_metadata", "envoy.lb", "hash_key"]), uses_hostnames) {
        (Some(hash_key), _) => hash_key,
        (None, true) => get_text(&["endpoint", "hostname"])
            .or(host.filter(|_| is_dns))
            .ok_or_else(|| error!("envoy-no-hostname", line = line.to_string()))?,
        (None, false) if let Some(path) = get_text(&["endpoint", "address", "pipe", "path"]) => path,
        (None, false) => {
            let host = host.unwrap_or_default();
            let address: IpAddr =
                host.parse().map_err(|_| error!("envoy-dns", line = line.to_string(), host = truncate_quote(&host)))?;
            let port = get_text(&["endpoint", "address", "socket_address", "port_value"]).unwrap_or_default();
            SocketAddr::new(address, parse_integer(line, &port, 0..=u16::MAX.into())? as u16).to_string()
        }
    };
    let status = get_text(&["health_status"]).unwrap_or_default();
    ensure!(status != "DEGRADED", "config-unsupported", line = line.to_string(), text = status);
    let weight =
        get_text(&["load_balancing_weight"]).map_or(Ok(1), |weight| parse_integer(line, &weight, 1..=u32::MAX))?;
    Ok(Node { weight, failed: matches!(&*status, "UNHEALTHY" | "DRAINING" | "TIMEOUT"), ..Node::named(&name) })
}
