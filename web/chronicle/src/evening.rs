use yew::prelude::*;

#[component]
pub fn Chronicle(_: &kit::Route) -> Html {
    Html::default()
}
