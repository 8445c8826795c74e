use doska::Lang;

use super::built_in;
use crate::package::all_built_in;

fn is_russian(text: &str) -> bool {
    text.chars().any(|letter| ('а'..='я').contains(&letter))
}

#[test]
fn every_text_is_there_in_its_own_language() {
    for problem in all_built_in() {
        for lang in [Lang::En, Lang::Ru] {
            let mut texts = vec![problem.title(lang), problem.statement(lang)];
            texts.extend([problem.constraints(lang).unwrap(), problem.editorial(lang).unwrap()]);
            texts.extend(problem.topics().iter().map(|topic| topic.name(lang).to_owned()));
            let mistakes = problem.function().unwrap().mistakes.values();
            texts.extend(mistakes.map(|it| it.get(lang).to_owned()));
            let examples = problem.examples(lang);
            assert!(examples.len() >= 2);
            for example in examples {
                texts.push(example.explanation.unwrap());
                texts.push(example.evidence.proof.unwrap().get(lang).to_owned());
                assert!(example.evidence.svg.unwrap().get(lang).starts_with("<svg"));
            }
            for text in texts {
                assert_eq!(is_russian(&text), lang == Lang::Ru, "{text}");
            }
        }
    }
}

#[test]
fn the_russian_titles_are_the_fixed_ones() {
    let titles: Vec<_> = built_in().iter().map(|problem| problem.title(Lang::Ru)).collect();
    let fixed = [
        "Змейка на доске: меньше всего бросков",
        "Ход с захватом линии",
        "Конная прогулка",
        "Конная прогулка со стенками",
    ];
    assert_eq!(titles[..4], fixed);
}

#[test]
fn both_editorials_show_the_same_code() {
    for problem in built_in() {
        let [english, russian] = [Lang::En, Lang::Ru].map(|lang| problem.editorial(lang).unwrap());
        let code = |text: &str| text.split("```").skip(1).step_by(2).collect::<String>();
        assert_eq!(code(&english), code(&russian));
    }
}

#[test]
fn the_snakes_drawing_marks_the_route() {
    let evidence = built_in()[0].examples(Lang::En).remove(0).evidence;
    let drawing = " 7   8     9\n 6   5     4\n 1  [2→9]  3\n → a jump   [ ] a throw lands here";
    assert_eq!(evidence.drawing.unwrap().get(Lang::En), drawing);
    assert_eq!(
        evidence.proof.unwrap().get(Lang::En),
        "A shortest route:\n1. from 1, a 1 lands on 2, ladder to 9"
    );
}
