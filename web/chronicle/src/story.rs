use yew::prelude::*;

#[component]
pub fn Story(_: &kit::Route) -> Html {
    Html::default()
}
