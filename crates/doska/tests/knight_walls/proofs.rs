use doska::knight::{Answer, Board, Flaw, ProofFlaw, Reason, Square, check};
use doska::{Lang, Message};
use doska_random::Random;
use serde_json::{Value, json};

use crate::support::{board, decide, free_squares, is_move, kind, searched_boards, small_board};

fn verify(board: &Board, json: &Value, closed: bool) -> Result<(), ProofFlaw> {
    let reason = Reason::from_json(json)?;
    // Whatever was read can be worded and drawn.
    assert_ne!(reason.message(Lang::En), reason.message(Lang::Ru));
    assert!(reason.squares(board).iter().all(|&square| board.is_free(square)));
    check(board, &Answer::NoTour(reason), closed).map_err(|flaw| match flaw {
        Flaw::Proof(flaw) => flaw,
        other => panic!("{other}"),
    })
}

/// The seal is looked at last, so this says whether the argument itself was believed.
fn is_believed(board: &Board, json: &Value, closed: bool) -> bool {
    matches!(verify(board, json, closed), Ok(()) | Err(ProofFlaw::Seal))
}

/// Boards without a tour, each with its question and its proof.
fn proofs() -> Vec<(Board, bool, Value)> {
    let mut random = Random::new(3);
    let boards = (0..200).map(|_| small_board(&mut random)).chain(searched_boards(0..40));
    (boards.flat_map(|board| [(board.clone(), false), (board, true)]))
        .filter_map(|(board, closed)| {
            let json = decide(&board, closed, 0).err()?.to_json(Lang::En);
            Some((board, closed, json))
        })
        .collect()
}

/// Changes one number, or drops or repeats one entry of a list.
fn damage(json: &mut Value, random: &mut Random) {
    match json {
        Value::Number(number) => {
            let old = number.as_u64().unwrap();
            *json = [old + 1, old ^ 2, old ^ u64::from(u32::MAX), old ^ u64::MAX][random.index(4)]
                .into();
        }
        Value::Array(items) if !items.is_empty() => {
            let at = random.index(items.len());
            match random.below(8) {
                0 => drop(items.remove(at)),
                1 => items.insert(at, items[at].clone()),
                _ => damage(&mut items[at], random),
            }
        }
        Value::Object(fields) if !fields.is_empty() => {
            let is_data = |value: &&mut Value| !value.is_string() && !value.is_boolean();
            let mut values: Vec<_> = fields.values_mut().filter(is_data).collect();
            let at = random.index(values.len());
            damage(values[at], random);
        }
        _ => *json = json!([null]),
    }
}

#[test]
fn damaged_proofs_are_rejected() {
    let mut random = Random::new(4);
    for (board, closed, proof) in proofs() {
        for _ in 0..8 {
            let mut damaged = proof.clone();
            damage(&mut damaged, &mut random);
            assert!(verify(&board, &damaged, closed).is_err(), "{board:?}\n{proof}\n{damaged}");
        }
    }
}

#[test]
fn a_proof_holds_for_no_other_board_and_is_never_believed_of_one_with_a_tour() {
    let mut random = Random::new(5);
    let mut with_tour = 0;
    for (board, closed, proof) in proofs() {
        let (rows, cols) = (board.rows(), board.cols());
        for _ in 0..6 {
            let mut walls: Vec<_> = board.walls().collect();
            for _ in 0..random.below(3).min(walls.len() as u64) {
                walls.swap_remove(random.index(walls.len()));
            }
            let free = free_squares(&board);
            let start =
                if random.below(2) == 0 { board.start() } else { free[random.index(free.len())] };
            let other = Board::with_walls(rows, cols, start, walls).unwrap();
            assert_eq!(verify(&other, &proof, closed).is_ok(), other == board);
            if decide(&other, closed, 0).is_ok() {
                assert!(!is_believed(&other, &proof, closed), "{other:?}\n{proof}");
                with_tour += 1;
            }
        }
    }
    assert!(with_tour > 100);
}

#[test]
fn a_proof_about_closed_tours_says_nothing_of_open_ones() {
    for (board, closed, mut proof) in proofs() {
        if !closed {
            assert_eq!(verify(&board, &proof, true), Ok(()));
            continue;
        }
        assert_eq!(verify(&board, &proof, false), Err(ProofFlaw::OnlyClosed));
        proof["closed"] = false.into();
        assert!(verify(&board, &proof, false).is_err());
        assert!(decide(&board, false, 0).is_err() || !is_believed(&board, &proof, false));
    }
}

/// The heart of the checker: whatever regions it is shown, it never refutes a true supposition.
#[test]
fn what_a_real_tour_does_is_never_refuted() {
    let mut random = Random::new(6);
    for _ in 0..4000 {
        let (board, closed) = (small_board(&mut random), random.below(2) == 0);
        let Some(tour) = decide(&board, closed, random.bits()).ok().filter(|tour| tour.len() > 2)
        else {
            continue;
        };
        let mut facts = Vec::new();
        for (i, &from) in tour.iter().enumerate() {
            for (j, &to) in tour.iter().enumerate().skip(i).filter(|to| is_move(from, *to.1)) {
                let is_made = j == i + 1 || (closed && j - i == tour.len() - 1);
                facts.push((json!({"move": [from, to]}), is_made));
            }
            facts.extend((i > 0).then(|| (json!({"end": from}), !closed && i == tour.len() - 1)));
        }
        random.shuffle(&mut facts);
        facts.truncate(random.index(facts.len()) / 2);

        let mut steps = Vec::new();
        for _ in 0..20 {
            let mut squares = tour[random.index(tour.len())..].to_vec();
            squares.truncate(random.index(squares.len() + 1));
            squares.retain(|_| random.below(8) > 0);
            squares.sort();
            let runs: Vec<_> = squares.iter().map(|at| [at.row, at.col, at.col]).collect();
            steps.push(json!({"region": runs}));
        }
        let supposed =
            |truth| (0..facts.len()).filter(|&at| facts[at].1 == truth).collect::<Vec<_>>();
        let using: Vec<_> = (0..40).map(|at| at % 20).collect();
        steps.push(
            json!({"case": {"with": supposed(true), "without": supposed(false), "using": using}}),
        );
        let links: Vec<_> = facts.iter().map(|fact| &fact.0).collect();
        let proof =
            json!({"kind": "search", "closed": closed, "seal": "", "links": links, "steps": steps});
        assert!(
            matches!(verify(&board, &proof, closed), Err(ProofFlaw::Step { index: 20, .. })),
            "{proof}"
        );
    }
}

#[test]
fn hostile_proofs_are_refused() {
    let ring = board("K.. .#. ...");
    let search =
        |links: Value, steps: Value| json!({"kind": "search", "links": links, "steps": steps});
    let max = u32::MAX;
    let hostile = [
        json!({"kind": "nonsense"}),
        json!({"kind": "colours", "start_colour": u64::MAX, "other_colour": 0}),
        json!({"kind": "cut-off", "square": [max, max], "count": 0}),
        json!({"kind": "dead-ends", "pockets": []}),
        json!({"kind": "dead-ends", "pockets": [{"square": [0, 1], "gate": [0, 1], "size": u64::MAX}]}),
        json!({"kind": "crowded", "squares": [], "need": 1, "have": 0}),
        json!({"kind": "crowded", "squares": [[0, 1], [0, 1]], "need": 4, "have": 3}),
        search(json!([]), json!([])),
        search(json!([]), json!([{"case": {}}])),
        search(json!([]), json!([{"case": {"using": [0]}}])),
        search(json!([]), json!([{"case": {"with": [max]}}])),
        search(json!([]), json!([{"region": []}, {"case": {"using": [0]}}])),
        search(json!([]), json!([{"region": [[0, 0, max]]}, {"case": {"using": [0]}}])),
        search(json!([]), json!([{"region": [[0, 0, 1], [0, 0, 1]]}, {"case": {"using": [0]}}])),
        search(json!([{"move": [[0, 0], [0, 0]]}]), json!([{"case": {"with": [0]}}])),
        search(json!([{"end": [0, 0]}]), json!([{"case": {"without": [0]}}])),
    ];
    let huge = Board::rectangle(1_000_000_000, 1_000_000_000, Square::new(0, 0)).unwrap();
    for mut proof in hostile {
        for closed in [false, true] {
            (proof["closed"], proof["seal"]) = (closed.into(), "".into());
            assert!(!is_believed(&ring, &proof, closed), "{proof}");
            assert!(!is_believed(&huge, &proof, closed), "{proof}");
        }
    }
    for nonsense in [json!(null), json!([]), json!("search"), json!({"kind": 5})] {
        assert_eq!(verify(&ring, &nonsense, false), Err(ProofFlaw::UnknownKind));
    }
}

#[test]
fn a_short_proof_cannot_ask_for_endless_work() {
    let board = Board::with_walls(100, 100, Square::new(0, 0), [(50, 50).into(), (50, 51).into()]);
    let everything: Vec<_> = (0..100).map(|row| [row, 0, 99]).collect();
    let steps = json!([{"region": everything}, {"case": {"using": vec![0; 10_000]}}]);
    let proof = json!({"kind": "search", "closed": true, "seal": "", "links": [], "steps": steps});
    assert_eq!(verify(&board.unwrap(), &proof, true), Err(ProofFlaw::TooCostly));
}

#[test]
fn recorded_proofs_keep_verifying() {
    let mut kinds = std::collections::BTreeSet::new();
    for line in include_str!("../data/knight/proofs.jsonl").lines() {
        let record: Value = serde_json::from_str(line).unwrap();
        let (board, proof) = (board(record["board"].as_str().unwrap()), &record["reason"]);
        assert_eq!(verify(&board, proof, proof["closed"] == true), Ok(()), "{line}");
        kinds.insert(kind(&Reason::from_json(proof).unwrap()));
    }
    assert_eq!(kinds.len(), 5);
}
