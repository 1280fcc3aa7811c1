fn main() {
    kit::run("lobby", |_| yew::Html::default());
}
