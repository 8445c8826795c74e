//! Models of the mistakes that solutions to `snakes` make.

use super::flawed::{self, Search};
use super::layout::Layout;
use crate::problems::mistakes::{Behaviour, Model};

/// Limits on depth that people pick. Each may be meant as inclusive or not.
const DEPTH_LIMITS: [i64; 12] = [6, 10, 15, 20, 25, 30, 40, 50, 64, 100, 128, 200];

fn model(
    id: &'static str,
    english: &'static str,
    russian: &'static str,
    answer: impl Fn(&Layout) -> i64 + 'static,
) -> Model<Layout> {
    let behaviour = Behaviour::Answers(Box::new(move |layout| answer(layout).to_string()));
    Model { id, words: [english, russian], behaviour }
}

pub(super) fn all() -> Vec<Model<Layout>> {
    [about_the_rules(), about_the_numbering(), about_the_search()].into_iter().flatten().collect()
}

fn about_the_rules() -> Vec<Model<Layout>> {
    const RIGHT: Search = Search::RIGHT;
    let without = |is_dropped: fn(usize, usize) -> bool| {
        move |layout: &Layout| {
            let kept = layout.jumps().filter(|&(from, to)| !is_dropped(from, to));
            RIGHT.throws(&Layout::with_jumps(layout.side(), kept))
        }
    };
    let mut models = Vec::from([2, usize::MAX].map(|chain| {
        model(
            "chains-jumps",
            "Your solution follows a jump at the far end of another jump. One throw takes one \
             jump at most.",
            "Решение продолжает путь, если в конце лифта или горки начинается ещё один переход. \
             За один бросок срабатывает не больше одного.",
            move |layout| Search { chain, ..RIGHT }.throws(layout),
        )
    }));
    models.extend([
        model(
            "optional-jumps",
            "Your solution lets the piece stay on a square that holds a jump. The jump has to be \
             taken, even if it is a snake.",
            "Решение позволяет фишке остаться на клетке с лифтом или горкой. Переход обязателен, \
             даже если это горка.",
            |layout| Search { may_stay: true, ..RIGHT }.throws(layout),
        ),
        model(
            "ignores-snakes",
            "Your solution treats a square with a snake as a plain one. Snakes have to be taken.",
            "Решение считает клетку с горкой обычной. С горки фишка обязана съехать.",
            without(|from, to| to < from),
        ),
        model(
            "ignores-jumps-to-start",
            "Your solution misses a snake that leads to square 1. If you count squares from 0, \
             that square is 0, and it is easy to mistake for \"no jump\".",
            "Решение не замечает горку, ведущую на клетку 1. При нумерации с нуля это клетка 0, \
             и её легко принять за отсутствие перехода.",
            without(|_, to| to == 1),
        ),
        model(
            "five-faces",
            "Your solution never throws a six. Check where the range of throws ends.",
            "Решение никогда не выбрасывает шестёрку. Проверьте, где кончается диапазон бросков.",
            |layout| Search { rolls: 1..=5, ..RIGHT }.throws(layout),
        ),
        model(
            "seven-faces",
            "Your solution can throw a seven. Check where the range of throws ends.",
            "Решение может выбросить семёрку. Проверьте, где кончается диапазон бросков.",
            |layout| Search { rolls: 1..=7, ..RIGHT }.throws(layout),
        ),
        model(
            "throws-zero",
            "Your solution can throw a zero, and so take the jump on the square where the piece \
             already stands. Throws run from 1 to 6.",
            "Решение может выбросить ноль и уйти по переходу с клетки, где фишка уже стоит. \
             На кубике выпадает от 1 до 6.",
            |layout| Search { rolls: 0..=6, ..RIGHT }.throws(layout),
        ),
        model(
            "counts-squares",
            "Your answer is one too large: it counts the squares on the route, not the throws.",
            "Ответ на единицу больше нужного: посчитаны клетки маршрута, а не броски.",
            |layout| Some(RIGHT.throws(layout)).filter(|&n| n > 0).map_or(-1, |n| n + 1),
        ),
        model(
            "misses-last-throw",
            "Your answer is one too small: the last throw is not counted.",
            "Ответ на единицу меньше нужного: не посчитан последний бросок.",
            |layout| (RIGHT.throws(layout) - 1).max(-1),
        ),
    ]);
    models
}

fn about_the_numbering() -> Vec<Model<Layout>> {
    let misread = |place: fn(usize, usize, usize) -> (usize, usize)| {
        move |layout: &Layout| flawed::misread(layout, place)
    };
    vec![
        model(
            "direction-from-top",
            "Your solution takes a row's direction from its index in the matrix, which works only \
             for odd n. Count rows from the bottom: the bottom row runs left to right.",
            "Решение определяет направление строки по её индексу в матрице, а это верно только при \
             нечётном n. Считайте строки снизу: нижняя идёт слева направо.",
            misread(|n, level, offset| flawed::place(n, level, offset, (n - level) % 2 == 0)),
        ),
        model(
            "direction-for-even-side",
            "Your solution takes a row's direction from its index in the matrix, which works only \
             for even n. Count rows from the bottom: the bottom row runs left to right.",
            "Решение определяет направление строки по её индексу в матрице, а это верно только при \
             чётном n. Считайте строки снизу: нижняя идёт слева направо.",
            misread(|n, level, offset| flawed::place(n, level, offset, (n - level) % 2 == 1)),
        ),
        model(
            "no-zigzag",
            "Your solution numbers every row left to right. Every second row runs right to left.",
            "Решение нумерует все строки слева направо. Каждая вторая строка идёт справа налево.",
            misread(|n, level, offset| flawed::place(n, level, offset, false)),
        ),
        model(
            "mirrored",
            "Your solution starts numbering at the bottom right. Square 1 is at the bottom left.",
            "Решение начинает нумерацию с правого нижнего угла. Клетка 1 — в левом нижнем.",
            misread(|n, level, offset| flawed::place(n, level, offset, level % 2 == 0)),
        ),
        model(
            "upside-down",
            "Your solution starts numbering in the top row. Square 1 is in the last row of the \
             matrix.",
            "Решение начинает нумерацию с верхней строки. Клетка 1 — в последней строке матрицы.",
            misread(|n, level, offset| flawed::place(n, n - 1 - level, offset, level % 2 == 1)),
        ),
    ]
}

fn about_the_search() -> Vec<Model<Layout>> {
    use flawed::Seen::{Both, Destination, Landing};
    let mut models = vec![
        model(
            "greedy",
            "Your solution always takes the throw that gets furthest. A shorter throw can lead to \
             a better ladder, so every throw has to be tried.",
            "Решение всегда выбирает бросок, который уводит дальше всех. Короткий бросок может \
             привести к лучшему лифту, поэтому перебирать нужно все.",
            flawed::greedy,
        ),
        model(
            "stack-for-queue",
            "Your solution takes the newest square from its list, so it finds a route, but not \
             the shortest. Take the oldest: use a queue.",
            "Решение берёт из списка последнюю добавленную клетку и находит не самый короткий \
             маршрут. Брать нужно самую раннюю: используйте очередь.",
            |layout| Search { is_stack: true, ..Search::RIGHT }.throws(layout),
        ),
    ];
    let never_down = |layout: &Layout| Search { climbs_only: true, ..Search::RIGHT }.throws(layout);
    models.extend([never_down, flawed::single_pass].map(|answer| {
        model(
            "forward-only",
            "Your solution never goes on from the bottom of a snake, as in a single pass over the \
             squares. The best route may slide down a snake to reach a ladder.",
            "Решение не продолжает путь от подножия горки — так бывает при одном проходе по \
             клеткам. Лучший маршрут может съехать с горки, чтобы попасть на лифт.",
            answer,
        )
    }));
    models.extend([[1, 2, 3, 4, 5, 6], [6, 5, 4, 3, 2, 1]].map(|rolls| {
        model(
            "memoised-dfs",
            "Your solution remembers a square's result while a square that it depends on is still \
             being worked out. Snakes make cycles, so that result can be wrong. Search in breadth.",
            "Решение запоминает ответ для клетки, пока не досчитана другая, от которой он зависит. \
             Горки образуют циклы, и такой ответ бывает неверным. Нужен поиск в ширину.",
            move |layout| flawed::memoised(layout, rolls),
        )
    }));
    let mix_ups = [(Landing, Destination), (Destination, Landing), (Landing, Both)];
    models.extend(mix_ups.into_iter().chain([(Destination, Both), (Both, Both)]).map(|seen| {
        model(
            "mixes-up-seen",
            "Your solution keeps the squares that a throw lands on and the squares where a move \
             ends in one \"seen\" set. Landing on a square fires its jump and arriving by a jump \
             does not, so test and mark the same one of the two.",
            "Решение хранит в одном множестве посещённых и клетки, куда попал бросок, и клетки, \
             где закончился ход. После броска переход срабатывает, а после перехода — нет, поэтому \
             проверять и помечать нужно что-то одно.",
            move |layout| Search { seen, ..Search::RIGHT }.throws(layout),
        )
    }));
    models.extend(DEPTH_LIMITS.into_iter().flat_map(|limit| [limit - 1, limit]).map(|limit| {
        model(
            "depth-limit",
            "Your solution gives up after a fixed number of throws. A game can take almost as \
             many throws as there are squares.",
            "Решение сдаётся после фиксированного числа бросков. А их может понадобиться почти \
             столько же, сколько клеток на доске.",
            move |layout| Some(Search::RIGHT.throws(layout)).filter(|&n| n <= limit).unwrap_or(-1),
        )
    }));
    models
}
