use super::button::Button;
use crate::t;
use crate::ui::store::use_locale;
use std::ops::Range;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub caption: AttrValue,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Html>>,
    /// How many columns hold text. The rest hold numbers, and are right-aligned.
    #[prop_or(1)]
    pub text_column_count: usize,
    /// The caption is only for screen readers.
    #[prop_or_default]
    pub hides_caption: bool,
}

#[component]
pub fn Table(props: &TableProps) -> Html {
    let get_class = |column: usize| (column >= props.text_column_count).then_some("number");
    html! {
        <div class="table" tabindex="0" role="group" aria-label={&props.caption}>
            <table>
                <caption class={props.hides_caption.then_some("visually-hidden")}>{ &props.caption }</caption>
                <thead>
                    <tr>
                        for (column, title) in props.columns.iter().enumerate() {
                            <th class={get_class(column)}>{ title }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for row in &props.rows {
                        <tr>
                            for (column, cell) in row.iter().enumerate() {
                                <td class={get_class(column)}>{ cell.clone() }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

/// Returns the range of a list to show, and the buttons that change it. It opens on the page of `initial_index`.
#[hook]
pub fn use_pagination(item_count: usize, page_size: usize, initial_index: usize) -> (Range<usize>, Html) {
    let (locale, selected) = (use_locale(), use_state(|| None));
    // A selected page applies only to the list that it was selected in.
    let list_key = (item_count, initial_index);
    let last_page = item_count.saturating_sub(1) / page_size;
    let page = selected.filter(|(key, _)| *key == list_key).map_or(initial_index / page_size, |(_, page)| page);
    let range = page * page_size..item_count.min((page + 1) * page_size);
    let select = |page: usize| {
        let selected = selected.setter();
        Callback::from(move |_| selected.set(Some((list_key, page))))
    };
    let pager = html! {
        if last_page > 0 {
            <div class="pager">
                <Button class="icon" label={t!(locale, "ui-previous-page")} disabled={page == 0} onclick={select(page.saturating_sub(1))}>{ "‹" }</Button>
                { t!(locale, "ui-page-range", first = range.start + 1, last = range.end, total = item_count) }
                <Button class="icon" label={t!(locale, "ui-next-page")} disabled={page == last_page} onclick={select(page + 1)}>{ "›" }</Button>
            </div>
        }
    };
    (range, pager)
}
