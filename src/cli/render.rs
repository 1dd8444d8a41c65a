//! `render`.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use strum::VariantArray;

use crate::engine::{History, Position, Record, RecordError, Score, Seat, Variant};
use crate::model::{Language, Theme};
use crate::render::{Scene, board_png, replay_gif};
use crate::views::PlayerNames;

#[derive(clap::Args)]
pub struct Arguments {
    /// A position like '/ / e1 e9 / 10 10 / 1', moves like 'e2 e8 e3h', a record's file, or - for standard input
    #[arg(required = true)]
    input: Vec<String>,
    /// The file to write, or - for standard output. A .gif replays the whole game
    #[arg(short, long, default_value = "board.png")]
    output: PathBuf,
    /// For input that does not name its variant [default: classic, or else the only one that fits]
    #[arg(long)]
    variant: Option<Variant>,
    /// night, wood, paper or contrast
    #[arg(long, default_value = "night", value_parser = theme)]
    theme: Theme,
    /// The seat, from 1, whose side is at the bottom
    #[arg(long, default_value = "1", value_parser = seat)]
    side: Seat,
}

fn theme(name: &str) -> Result<Theme, String> {
    let names: Vec<_> = Theme::VARIANTS.iter().map(Theme::to_string).collect();
    let theme = name.trim().parse();
    theme.map_err(|_| format!("choose {}", names.join(", ")))
}

fn seat(number: &str) -> Result<Seat, &'static str> {
    Seat::from_number(number).ok_or("choose 1, 2, 3 or 4")
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let output = &arguments.output;
    let is = |kind| {
        output
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case(kind))
    };
    ensure!(
        is("png") || is("gif") || output == Path::new("-"),
        "the output should end in .png or .gif"
    );
    let record = read(&text(&arguments.input.join(" "))?, arguments.variant)?;
    let history = record.history();
    let names = PlayerNames::of_record(&record, Language::ENGLISH);
    let variant = history.position().variant();
    ensure!(
        variant.seats().contains(&arguments.side),
        "{variant} has no seat {}",
        arguments.side
    );

    let result = Some(record.score()).filter(|&score| score != Score::Undecided);
    let bytes = if is("gif") {
        replay_gif(&names.replay(history, result, arguments.theme, arguments.side))?
    } else {
        board_png(&Scene {
            viewpoint: arguments.side,
            ..names.latest_scene(history, result, arguments.theme)
        })?
    };
    if output == Path::new("-") {
        return Ok(io::stdout().write_all(&bytes)?);
    }
    std::fs::write(output, bytes).with_context(|| format!("cannot write {}", output.display()))?;
    let output = output.display();
    let position = history.position();
    Ok(writeln!(io::stdout(), "Wrote {output}: {position}")?)
}

fn text(input: &str) -> anyhow::Result<String> {
    let path = Path::new(input);
    let is_one_word = !input.contains([' ', ',', '\n']);
    let looks_like_a_file =
        is_one_word && Record::parse(input, Variant::PinkoPallino) == Err(RecordError::NoMoves);
    let mut bytes = Vec::new();
    if input == "-" {
        io::stdin().read_to_end(&mut bytes)?;
    } else if path.is_file() || looks_like_a_file {
        bytes = std::fs::read(path).with_context(|| format!("cannot read {input}"))?;
    } else {
        return Ok(input.to_owned());
    }
    crate::text::decode(&bytes).with_context(|| format!("cannot read {input}"))
}

fn read(text: &str, variant: Option<Variant>) -> anyhow::Result<Record> {
    // A bare position is of the usual board if it can be, however few its walls.
    let Ok(position) = Position::parse(variant.unwrap_or_default(), text.trim()) else {
        return Ok(variant.map_or_else(
            || Record::parse_any(text),
            |variant| Record::parse(text, variant),
        )?);
    };
    let history = History::starting_at(position);
    Ok(Record::new(history, Score::Undecided))
}
