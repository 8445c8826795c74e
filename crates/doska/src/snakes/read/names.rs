//! What a header calls the two ends of a jump, in either language.

use crate::text::chars::is_one_of;

const FROM: &str = "from start starts begin beginning source src origin \
    откуда из от с начало старт источник начальная исходная";
const TO: &str = "to end ends finish target destination dest dst \
    куда в до на конец финиш цель назначение конечная";

/// Words that may stand beside those, as in `start_square` and `Конец перехода`.
pub(super) const FILLER: &str = "square sq cell field position pos point number no jump jumps goes leads \
    move moves ladder ladders snake snakes chute chutes \
    клетка клетки клетку поле поля позиция номер переход перехода переходы ведёт ведет \
    лестница лестницы лифт лифта лифты змея змеи горка горки";

pub(super) const TOTAL: &str = "total sum итого всего сумма";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Name {
    From,
    To,
    Other,
    Blank,
}

pub(super) fn name(field: &str) -> Name {
    let mut words = words(field).filter(|word| !is_in(word, FILLER));
    match (words.next(), words.next()) {
        (Some(word), None) if is_in(word, FROM) => Name::From,
        (Some(word), None) if is_in(word, TO) => Name::To,
        _ if field.is_empty() => Name::Blank,
        _ => Name::Other,
    }
}

pub(super) fn names_both_ends(text: &str) -> bool {
    [FROM, TO].iter().all(|list| words(text).any(|word| is_in(word, list)))
}

/// The words of `start square`, `start_square` or `startSquare`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
        .flat_map(|word| {
            let mut pairs = word.char_indices().skip(1).zip(word.chars());
            let hump = pairs.find(|((_, c), before)| c.is_uppercase() && before.is_lowercase());
            <[&str; 2]>::from(word.split_at(hump.map_or(0, |((at, _), _)| at)))
        })
        .filter(|word| !word.is_empty())
}

pub(super) fn is_in(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|known| is_one_of(word, &[known]))
}
