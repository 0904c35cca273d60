//! Functions that `serde` and `schemars` attributes refer to.

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub fn is_one(value: &u32) -> bool {
    *value == 1
}

pub fn one() -> u32 {
    1
}

/// Widens an object's schema to take a bare name as well.
#[cfg(feature = "schema")]
pub fn or_name(schema: &mut schemars::Schema) {
    let description = schema.remove("description");
    *schema = schemars::json_schema!({ "description": description, "anyOf": [{ "type": "string" }, schema] });
}
