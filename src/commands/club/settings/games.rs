//! The page of settings for how games look and start.

use strum::VariantArray;

use crate::chat::{Setting, SettingsPage};
use crate::commands::prelude::*;
use crate::engine::{Record, Variant};
use crate::model::{Settings, Theme, TimeControl};

const PREVIEW: &str = "e2 e8 e3 e7 e4 e6 d3h e6h c4v";
const FOLLOW_CHALLENGER: &str = "auto";

pub async fn panel(cx: &Context, settings: &Settings) -> Handled {
    let language = cx.language;
    let automatic = Choice::new(&say!(language, "settings-language-auto"), FOLLOW_CHALLENGER);
    let languages = words::languages().iter().map(|&spoken| {
        let name = say!(spoken, "language-name");
        Choice::new(&say!(language, "settings-language", name), spoken.code())
            .picked(Some(spoken) == settings.language)
    });
    let automatic = automatic.picked(settings.language.is_none());
    let languages: Vec<_> = [automatic].into_iter().chain(languages).collect();
    words::unload_languages();
    let themes = Theme::VARIANTS.iter().map(|&theme| {
        let name = words::theme(language, theme);
        let label = say!(language, "settings-theme", name);
        Choice::new(&label, theme).picked(theme == settings.theme)
    });
    let clocks = TimeControl::VARIANTS.iter().map(|&clock| {
        let name = words::clock(language, clock);
        let label = say!(language, "settings-clock", name);
        Choice::new(&label, clock).picked(clock == settings.clock)
    });
    let threads = [
        (false, say!(language, "settings-threads-when-busy")),
        (true, say!(language, "settings-threads-always")),
    ]
    .map(|(always, label)| Choice::new(&label, always).picked(always == settings.always_threads));

    let record = Record::parse(PREVIEW, Variant::Classic).map_err(Refusal::internal)?;
    let names = PlayerNames::of_record(&record, language);
    let preview = names.picture(names.latest_scene(record.history(), None, settings.theme));
    let mut message = Message::new(say!(language, "settings-title"));
    for (setting, choices) in [
        (Setting::Language, languages),
        (Setting::Theme, themes.collect()),
        (Setting::Clock, clocks.collect()),
        (Setting::Threads, threads.into()),
    ] {
        let placeholder = say!(language, "settings-choose");
        message = message.menu(Control::Setting(setting), placeholder, choices);
    }
    let label = say!(language, "button-settings-channels");
    let more = Button::new(Control::Settings(SettingsPage::Channels), label);
    let usage = Button::new(
        Control::Settings(SettingsPage::Usage),
        say!(language, "button-usage"),
    );
    cx.reply_in_place(View::new(message.buttons([more, usage]), preview))
        .await
}
