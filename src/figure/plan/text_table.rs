use crate::scenario::NodeId;

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Text(String),
    /// A node's id and its name.
    Node(NodeId, String),
}

impl Cell {
    pub fn text(&self) -> &str {
        let (Self::Text(text) | Self::Node(_, text)) = self;
        text
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextTable {
    pub caption: String,
    pub columns: Vec<String>,
    /// How many columns hold text. The rest hold numbers.
    pub text_column_count: usize,
    pub rows: Vec<Vec<Cell>>,
    pub footnote: Option<String>,
}

/// A column's title, and the function that gives its cell for an item.
pub(super) type Column<'a, T> = (String, Box<dyn Fn(T) -> Cell + 'a>);

pub(super) fn create_column<'a, T>(title: String, format: impl Fn(T) -> String + 'a) -> Column<'a, T> {
    (title, Box::new(move |item| Cell::Text(format(item))))
}

impl TextTable {
    pub(super) fn new<T: Copy>(
        caption: String,
        text_column_count: usize,
        columns: Vec<Column<T>>,
        items: impl IntoIterator<Item = T>,
    ) -> Self {
        let rows = items.into_iter().map(|item| columns.iter().map(|(_, get_cell)| get_cell(item)).collect()).collect();
        Self {
            caption,
            columns: columns.into_iter().map(|(title, _)| title).collect(),
            text_column_count,
            rows,
            footnote: None,
        }
    }
}
