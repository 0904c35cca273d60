use super::node_name::NodeName;
use super::table::{Table, use_pagination};
use crate::figure::plan::{Cell, TextTable};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PagedTableProps {
    pub table: Rc<TextTable>,
    #[prop_or(10)]
    pub page_size: usize,
    #[prop_or_default]
    pub hides_caption: bool,
}

#[component]
pub fn PagedTable(&PagedTableProps { ref table, page_size, hides_caption }: &PagedTableProps) -> Html {
    let (range, pager) = use_pagination(table.rows.len(), page_size, 0);
    let render_cell = |cell: &Cell| match cell {
        Cell::Text(text) => html!(<bdi>{ text }</bdi>),
        Cell::Node(id, name) => html!(<NodeName id={*id} name={name.clone()} />),
    };
    let rows: Vec<_> = table.rows[range].iter().map(|row| row.iter().map(render_cell).collect()).collect();
    html! {
        <>
            if !rows.is_empty() {
                <Table caption={table.caption.clone()} columns={table.columns.clone()} text_column_count={table.text_column_count} {hides_caption} {rows} />
            }
            { pager }
            <p class="muted small">{ table.footnote.clone() }</p>
        </>
    }
}
