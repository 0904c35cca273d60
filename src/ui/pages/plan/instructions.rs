use crate::figure::plan::Plan;
use crate::state::{Action, Panel};
use crate::ui::components::{Button, use_copy_button};
use crate::{Hint, t};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct InstructionsCardProps {
    pub plan: Plan,
}

/// The configuration block or the commands that make the change.
#[component]
pub fn InstructionsCard(InstructionsCardProps { plan }: &InstructionsCardProps) -> Html {
    let (locale, title) = (plan.figure.locale, t!(plan.figure.locale, "plan-apply"));
    let text = AttrValue::from(
        plan.instructions().and_then(|instructions| instructions.text.clone().ok()).unwrap_or_default(),
    );
    let (copy_button, status) = use_copy_button(&title, &text);
    let Some(instructions) = plan.instructions() else { return Html::default() };
    let hinted_node = match instructions.text.as_ref().err().and_then(|error| error.hint()) {
        Some(Hint::Node(name)) => plan.figure.timeline().after.named(name),
        _ => None,
    };
    html! {
        <div class="card stack instructions">
            <div class="row wrap apart">
                <h3 class="title">{ &title }</h3>
                if instructions.text.is_ok() {
                    <div class="row"><p class="muted" role="status">{ status }</p>{ copy_button }</div>
                }
            </div>
            <p class={if instructions.text.is_ok() { "muted" } else { "error" }}>{ plan.describe_instructions(instructions) }</p>
            if instructions.text.is_ok() {
                <pre tabindex="0" role="group" aria-label={title}>{ text }</pre>
            } else if let Some(member) = hinted_node {
                <div class="row">
                    <Button class="outline" action={Action::TogglePanel(Panel::Node(member.id))}>
                        { t!(locale, "ui-recover-edit-node", name = member.node.name) }
                    </Button>
                </div>
            }
        </div>
    }
}
