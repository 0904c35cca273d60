//! Prints the JSON Schemas for the npm package.

fn main() {
    println!("{}", ringscope::schema::generate_schemas());
}
