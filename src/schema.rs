//! JSON Schemas of the public input and output types.

use crate::lessons::Lesson;
use crate::placement::{Allowed, Capability, SchemeOption, schemes};
use crate::scenario::limits;
use crate::{Place, Report, Scenario, TrafficReport};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

fn create_option_schema(option: &SchemeOption) -> (String, Value) {
    let mut schema = match option.allowed {
        Allowed::Integer { min, max, .. } => json!({"type": "integer", "minimum": min, "maximum": max}),
        Allowed::Decimal { min, max, .. } => json!({"type": "number", "minimum": min, "maximum": max}),
        Allowed::Enum(words) => json!({"enum": words}),
        Allowed::Boolean => json!({"type": "boolean"}),
        Allowed::Text => json!({"type": "string"}),
        Allowed::Counts { max } => {
            json!({"type": "object", "additionalProperties": {"type": "integer", "minimum": 0, "maximum": max}})
        }
    };
    schema["default"] = option.default_value();
    (option.name.to_owned(), schema)
}

/// The scenario's own type knows nothing of the schemes, so their kinds and options come from the list.
fn create_scheme_choice_schema() -> Value {
    let infos = schemes::ALL.iter().map(|scheme| &scheme.info);
    let with_options = infos.clone().map(|info| {
        let mut properties: Map<_, _> = info.options.iter().map(create_option_schema).collect();
        properties.insert("kind".to_owned(), json!({"const": info.kind}));
        properties.insert("title".to_owned(), json!({"type": "string"}));
        if info.has(Capability::OwnVirtualNodes) {
            properties
                .insert("vnodes".to_owned(), json!({"type": "integer", "minimum": 0, "maximum": limits::VNODES.max}));
        }
        json!({"type": "object", "properties": properties, "required": ["kind"], "additionalProperties": false})
    });
    let kinds = json!({"enum": infos.map(|info| info.kind).collect::<Vec<_>>()});
    json!({"anyOf": std::iter::once(kinds).chain(with_options).collect::<Vec<_>>()})
}

fn create_input_schema<T: JsonSchema>() -> Value {
    let mut schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<T>().to_value();
    schema["definitions"]["SchemeChoice"] = create_scheme_choice_schema();
    schema
}

/// Returns the schemas, keyed by their TypeScript type names.
pub fn generate_schemas() -> Value {
    let mut answers = SchemaSettings::draft07().for_serialize().into_generator();
    json!({"Scenario": create_input_schema::<Scenario>(), "Lesson": create_input_schema::<Lesson>(), "Report": answers.root_schema_for::<Report>(), "TrafficReport": answers.root_schema_for::<TrafficReport>(), "Place": answers.root_schema_for::<Place>()})
}
