use doska::Lang;

use super::Like;

/// Samples are parted by `&`, and lines by `/`.
fn like(samples: &str) -> Option<Like> {
    Like::new(samples.split(" & ").map(|sample| sample.replace(" / ", "\n") + "\n").collect())
}

#[test]
fn samples_give_their_shape_and_inputs_of_it() {
    let mut wrong = String::new();
    for row in include_str!("shapes.txt").split("\n\n") {
        let (samples, expected) = row.trim_end().split_once('\n').unwrap_or((row, ""));
        let like = like(samples);
        let description = like.as_ref().map_or("unclear".to_owned(), |it| {
            it.description()
                .get(Lang::En)
                .replace("\n\n", "; ")
                .replace("\n", " / ")
                .replace("  ", "")
        });
        let made =
            |seed| like.as_ref().is_none_or(|like| like.input(seed, seed % 2 == 0).is_some());
        let made = (590..610).filter(|&seed| made(seed)).count();
        if description != expected || made < 15 {
            wrong += &format!("{samples}\n{description}\n{made} of 20 inputs\n\n");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}
