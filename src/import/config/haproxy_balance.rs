//! HAProxy's `balance` directive.

use super::builder::{ScenarioBuilder, parse_integer, truncate_quote, unsupported_error};
use crate::{Result, error, msg};

/// The sample fetches that return text. HAProxy hashes an address or an integer in binary.
const TEXT_FETCHES: &[&str] = &[
    "base",
    "baseq",
    "cook",
    "cookie",
    "hdr",
    "path",
    "pathq",
    "query",
    "req.cook",
    "req.fhdr",
    "req.hdr",
    "req.ssl_sni",
    "req_ssl_sni",
    "ssl_fc_sni",
    "url",
    "url_param",
    "urlp",
];
const TEXT_CONVERTERS: &[&str] = &["field", "lower", "regsub", "upper", "url_dec", "word"];

fn strip_arguments(call: &str) -> &str {
    call.split('(').next().unwrap_or_default()
}

fn is_text_expression(expression: &str) -> bool {
    let mut depth = 0;
    let mut calls = expression.split(|character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        character == ',' && depth == 0
    });
    calls.next().is_some_and(|fetch| TEXT_FETCHES.contains(&strip_arguments(fetch)))
        && calls.all(|converter| TEXT_CONVERTERS.contains(&strip_arguments(converter)))
}

/// Sets the scheme's options from the words after `balance`.
pub fn parse_balance(builder: &mut ScenarioBuilder, line: usize, words: &[&str]) -> Result<()> {
    let expression = truncate_quote(&words.join(" "));
    let warning = match words {
        ["source"] => {
            builder.set_option("keyType", "ip");
            msg!("haproxy-key-is-address", line = line.to_string())
        }
        ["uri", parameters @ ..] => {
            parse_uri_parameters(builder, line, parameters)?;
            msg!("haproxy-key-is-uri", line = line.to_string(), expression = expression)
        }
        ["hash", sample] if is_text_expression(sample) => {
            msg!("config-key-is", line = line.to_string(), expression = expression)
        }
        [method, parameters @ ..] if matches!(strip_arguments(method), "url_param" | "hdr" | "rdp-cookie") => {
            if parameters.contains(&"use_domain_only") {
                return Err(unsupported_error(line, "use_domain_only"));
            }
            msg!("config-key-is", line = line.to_string(), expression = expression)
        }
        _ => return Err(error!("haproxy-balance", line = line.to_string(), text = format!("balance {expression}"))),
    };
    builder.add_warning(warning);
    Ok(())
}

fn parse_uri_parameters(builder: &mut ScenarioBuilder, line: usize, parameters: &[&str]) -> Result<()> {
    let (mut words, mut is_whole) = (parameters.iter().copied(), false);
    while let Some(word) = words.next() {
        match word {
            "whole" => is_whole = true,
            // It only removes the scheme and host of an absolute URI, which a key does not include.
            "path-only" => {}
            "depth" | "len" => {
                builder.set_option(word, parse_integer(line, words.next().unwrap_or_default(), 1..=i32::MAX as u32)?)
            }
            _ => return Err(unsupported_error(line, word)),
        }
    }
    if !is_whole {
        builder.set_option("ignoreQuery", true);
    }
    Ok(())
}
