//! Correcting a resolved council. Nothing changes until the whole correction is saved.

use chaos_rules::{
    council::{Action, Amendment, House, Pledge, Points, Record, Reward, Sector, Source},
    log::{Control, read_json, write_json},
    text::{Name, counted},
};
use kit::{
    clock::digits,
    draft::{Draft, use_draft},
    house::{chip, colour},
    notice::refusal,
    panel::panel,
    shell,
    widgets::{Button, alert, button, choice, choices, folded, group, hint},
};
use yew::prelude::*;

use council::{LiveEvening, effects, gifts};

pub const PANEL: &str = "amend ";

pub fn view(table: &LiveEvening, council: u32) -> Html {
    let Ok(on_record) = table.amendment(council) else { return Html::default() };
    panel(
        &format!("Correct council {council}"),
        &[sand(table), html! { <Form table={table.clone()} {on_record} /> }],
    )
}

/// A later council's hourglass, which the sheet covers.
fn sand(table: &LiveEvening) -> Html {
    let Some(clock) = table.clock.filter(|clock| !clock.is_up()) else { return Html::default() };
    let (label, control) = if clock.paused { ("Resume", Control::Resume) } else { ("Pause", Control::Pause) };
    html! {
        <div class="note meanwhile">
            <p>{ format!("Council {} has ", table.past.len() + 1) }{ digits("", clock) }{ " left." }</p>
            { button("button", label, table.control(control)) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    table: LiveEvening,
    on_record: Amendment,
}

struct Editor<'a> {
    table: &'a LiveEvening,
    draft: &'a Amendment,
    kept: &'a Draft,
    /// The council as the draft would leave it.
    record: &'a Record,
}

#[component]
fn Form(Props { table, on_record }: &Props) -> Html {
    // It is kept under the record that it corrects, so it outlasts the sheet but not that record.
    let kept = use_draft(format!("{PANEL}{} {}", table.id(), write_json(on_record)));
    let draft = &read_json::<Amendment>(&kept).unwrap_or_else(|| on_record.clone());
    let Ok(record) = table.amended(draft) else { return Html::default() };
    let editor = Editor { table, draft, kept: &kept, record: &record };
    let sector = |sector: Sector| {
        choice(sector.name(), draft.sector == sector, editor.change(move |it| it.sector = sector))
    };
    html! {
        <div class={classes!("stack", "amend", (*draft != *on_record).then_some("unsent"))}>
            { choices("The compass showed", Sector::ALL.map(sector)) }
            { for record.seats().map(|house| editor.house(house)) }
            { editor.saving(*draft != *on_record) }
        </div>
    }
}

impl Editor<'_> {
    fn change(&self, change: impl Fn(&mut Amendment) + 'static) -> Callback<MouseEvent> {
        let (draft, kept) = (self.draft.clone(), self.kept.clone());
        self.table.on(move |table| {
            let mut changed = draft.clone();
            change(&mut changed);
            table.refuse(None);
            kept.set(&write_json(&changed));
        })
    }

    fn house(&self, house: House) -> Html {
        let (name, council) = (self.table.house_name(house), &self.record.council);
        let remove = |id| self.change(move |it| it.pledges.retain(|pledge| pledge.id != id));
        let id = (1..).find(|id| council.pledge(*id).is_err()).unwrap_or_default();
        let add = |source: Source, points: Points| {
            let pledge = Pledge { id, house, source, points, late: true, note: Name::default() };
            self.change(move |it| it.pledges.push(pledge.clone()))
        };
        let reward = |reward: Reward| {
            let choose = self.change(move |it| it.rewards[house.index()] = Some(reward));
            choice(reward.name(), council.reward(house) == Some(reward), choose)
        };
        html! {
            <div class={classes!("payment", colour(house))}>
                <p>{ chip(house, &name) }{ format!(" gave {}", counted(council.points(house).into(), "point")) }</p>
                { gifts::to_remove(&name, council, house, &remove) }
                { folded(&format!("Add a pledge for {name}"), &[gifts::to_add(&name, self.draft.sector, &add)]) }
                if self.record.outcome.rewards(council, house) {
                    { group("options", &format!("{name}'s reward"), &Reward::BOTH.map(reward)) }
                }
            </div>
        }
    }

    /// What saving would change, or why it cannot be saved yet.
    fn saving(&self, is_changed: bool) -> Html {
        let (number, Record { outcome, threshold, council, .. }) = (self.draft.council, self.record);
        let action = Action::Amend(self.draft.clone());
        let fault = self.table.with_game(|game| game.check(&action, self.table.now).err());
        let was = self.table.record(number).map_or(*outcome, |record| record.outcome);
        let has_effects_to_check = was != *outcome;
        let save = self.table.on(move |table| {
            if is_changed && !table.act(action.clone()) {
                return;
            }
            if has_effects_to_check {
                shell::open_panel(&format!("{}{number}", effects::PANEL));
            } else {
                shell::close_panel();
            }
        });
        let standing = format!("{} of {threshold} points: {}", council.total(), outcome.name());
        html! {
            <div class="stack saving">
                if let Some(fault) = &fault {
                    { alert(&fault.message) }
                } else {
                    <p role="status"><b>{ standing }</b></p>
                    if has_effects_to_check {
                        { hint(&format!("It was {}, whose effects will go.", was.name())) }
                    }
                    { refusal(self.table) }
                }
                { Button { refused: fault.is_some(), ..Button::new("button primary", "Save the correction".into(), save) }.view() }
            </div>
        }
    }
}
