//! Takes the words that clap adds to `--help` from the catalogue. A command's own are messages where it is declared.

use clap::builder::PossibleValue;
use clap::{Arg, ArgAction, Command};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::locale::{Message, Separator, msg};

/// The columns that 80 leave beside the longest name of a command.
const COLUMNS: usize = 66;
/// No line starts with one of these.
const CLOSING: &str = "、。，；：）”」ーァィゥェォッャュョっゃゅょ";

pub(super) fn translated(mut root: Command) -> Command {
    // Only then does it have `--help`, `--version` and `help`.
    root.build();
    page(root)
}

fn page(command: Command) -> Command {
    let about = match command.get_name() {
        "help" => msg!("help-help-command").into(),
        _ => command.get_about().map(ToString::to_string).unwrap_or_default(),
    };
    let style = *command.get_styles().get_header();
    let mut template = format!("{{about-with-newline}}\n{style}{}{style:#} {{usage}}", msg!("help-usage"));
    for (heading, list, is_shown) in [
        (msg!("help-commands"), "subcommands", command.has_subcommands()),
        (msg!("help-arguments"), "positionals", command.get_positionals().any(|each| !each.is_hide_set())),
        (msg!("help-options"), "options", command.get_arguments().any(|each| !each.is_positional())),
    ] {
        template.extend(is_shown.then(|| format!("\n\n{style}{heading}{style:#}\n{{{list}}}")));
    }
    command.about(folded(&about)).help_template(template).mut_args(argument).mut_subcommands(page)
}

fn argument(argument: Arg) -> Arg {
    let [short, long] = match argument.get_action() {
        ArgAction::Help if argument.get_long_help().is_some() => {
            [msg!("help-help-short"), msg!("help-help-long")].map(String::from)
        }
        ArgAction::Help => [(); 2].map(|()| msg!("help-help").into()),
        ArgAction::Version => [(); 2].map(|()| msg!("help-version").into()),
        _ => with_values(&argument),
    };
    let takes_values = argument.get_action().takes_values();
    let argument = argument.hide_default_value(takes_values).hide_possible_values(takes_values);
    // Below its flag, a folded line has all of its columns.
    argument.next_line_help(short.chars().any(is_wide)).help(folded(&short)).long_help(folded(&long))
}

/// An argument's words for `-h` and for `--help`, with its default and its possible values.
fn with_values(argument: &Arg) -> [String; 2] {
    let words = argument.get_help().map(Message::verbatim).unwrap_or_default();
    let default = argument.get_default_values().first().filter(|_| argument.get_action().takes_values());
    let default = default.map(|value| msg!("help-default", value = value.to_string_lossy())).unwrap_or_default();
    let values = argument.get_possible_values();
    let names = Message::list(Separator::Comma, values.iter().map(PossibleValue::get_name));
    let names = if values.is_empty() { names } else { msg!("help-values", values = names) };
    let short = joined(&[&words, &default, &names], " ");
    if values.iter().all(|value| value.get_help().is_none()) {
        return [short, joined(&[&words, &Message::list(Separator::Line, [default, names])], "\n\n")];
    }
    // The values' keys are made here, as their types also serve builds that have no help.
    let flag = argument.get_long().unwrap_or_default().trim_start_matches("versus-");
    let widest = values.iter().map(|value| value.get_name().len()).max().unwrap_or(0);
    let lines = values.iter().map(PossibleValue::get_name).map(|name| {
        let meaning = Message::new(format!("help-value-{flag}-{name}"));
        Message::verbatim(format_args!("- {name}:{:1$} {meaning}", "", widest - name.len()))
    });
    let list = Message::list(Separator::Line, [msg!("help-values-heading")].into_iter().chain(lines));
    [short, joined(&[&words, &list, &default], "\n\n")]
}

fn joined(parts: &[&Message], between: &str) -> String {
    parts.iter().filter(|part| !part.is_empty()).map(ToString::to_string).collect::<Vec<_>>().join(between)
}

fn is_wide(letter: char) -> bool {
    letter.width() == Some(2)
}

/// Breaks long lines that have wide letters. Clap breaks only at spaces, which Chinese and Japanese seldom have.
fn folded(text: &str) -> String {
    let may_start = |letter: char| is_wide(letter) && !CLOSING.contains(letter);
    let fold = |mut rest: &str| {
        let mut lines = String::new();
        while rest.width() > COLUMNS && rest.chars().any(is_wide) {
            let starts = rest
                .char_indices()
                .skip(1)
                .filter(|(at, letter)| may_start(*letter) || rest[..*at].ends_with([' ', '、']));
            let Some((at, _)) = starts.take_while(|(at, _)| rest[..*at].width() <= COLUMNS).last() else { break };
            lines.extend([rest[..at].trim_end(), "\n"]);
            rest = &rest[at..];
        }
        lines + rest
    };
    text.lines().map(fold).collect::<Vec<_>>().join("\n")
}
