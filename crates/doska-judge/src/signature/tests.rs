use doska_random::Random;

use super::*;

/// One argument of each type, with and without bounds, and some that are related.
fn signatures() -> Vec<Signature> {
    let answer = Type::parse("int").unwrap();
    let mut all = Vec::new();
    for (scalar, depth) in Scalar::ALL.into_iter().flat_map(|it| [0, 1, 2].map(|depth| (it, depth)))
    {
        let free = Param::new("a", Type { scalar, depth });
        let values = match scalar {
            Scalar::Int => Some(Values::Whole(i32::MIN.into(), i32::MAX.into())),
            Scalar::Long => Some(Values::Whole(i64::MIN, i64::MAX)),
            Scalar::Double => Some(Values::Real(0.25, 1e9)),
            Scalar::Bool => None,
            Scalar::Char | Scalar::String => Some(Values::Letters(" #я".to_owned())),
        };
        let sizes = [Span(0, 30), Span(1, 9), Span(0, 3)].map(Some)[..free.kind.levels()].to_vec();
        let bounded = Param { name: "b".to_owned(), values, sizes, ..free.clone() };
        all.push(Signature::new("f", vec![free.clone()], answer));
        all.push(Signature::new("f", vec![bounded, free], answer));
    }
    let grid = Param { cells: Some(40), ..Param::new("grid", Type::parse("char[][]").unwrap()) };
    let sizes = vec![Some(Span(2, 2))];
    let square =
        Param { square_of: Some(1), sizes, ..Param::new("at", Type::parse("int[]").unwrap()) };
    all.push(Signature::new("f", vec![square, grid], answer));
    all
}

#[test]
fn generated_inputs_keep_to_the_bounds_and_read_back_in_both_forms() {
    for signature in signatures() {
        let mut random = Random::new(1);
        let scales = [Scale::Small, Scale::Small, Scale::Small, Scale::Medium, Scale::Largest];
        let drawn = scales.repeat(12).into_iter().map(|scale| signature.draw(scale, &mut random));
        let smallest = signature.smallest_inputs(30);
        assert!(!smallest.is_empty(), "{signature:?}");
        for input in drawn.chain(smallest) {
            assert_eq!(signature.check_bounds(&input), Ok(()), "{signature:?}");
            assert_eq!(signature.read_input(&signature.write_input(&input)).as_ref(), Ok(&input));
            let is_small = signature.is_small_text(&signature.write_input(&input));
            assert_eq!(is_small, signature.is_small(&input));
            assert_eq!(signature.read_typed(&signature.show(&input)).as_ref(), Ok(&input));
        }
    }
}

#[test]
fn any_input_shrinks_to_the_least_there_is() {
    for signature in signatures() {
        let least = signature.measure(&signature.smallest_inputs(200)[0]);
        let mut input = signature.draw(Scale::Medium, &mut Random::new(2));
        loop {
            let mut edited =
                signature.edits(&input).into_iter().map(|it| signature.edited(&input, &it));
            let measure = signature.measure(&input);
            match edited.find(|it| signature.measure(it) < measure && signature.could_generate(it))
            {
                Some(smaller) => input = smaller,
                None => break,
            }
        }
        assert!(signature.measure(&input) <= least, "{} of {signature:?}", signature.show(&input));
    }
}

#[test]
fn a_square_stays_on_its_cell_when_the_grid_is_cut() {
    let signature = signatures().pop().unwrap();
    let input = signature.read_typed("at=[2, 1], grid=['ab', 'cd', 'ef']").unwrap();
    let cut = |level, range| {
        let edit = Edit::Cut { params: vec![1], level, range, follower: None };
        signature.show(&signature.edited(&input, &edit))
    };
    assert_eq!(cut(0, 0..2), "at=[0, 1], grid=[['e', 'f']]");
    assert_eq!(cut(1, 1..2), "at=[2, 0], grid=[['a'], ['c'], ['e']]");
}

#[test]
fn answers_are_compared_by_their_type() {
    let is_same = |kind, any_order, a, b| {
        let answer = Type::parse(kind).unwrap();
        let [a, b] = [a, b].map(|it| answer.fit(Value::parse(it).unwrap()).unwrap());
        Signature { any_order, ..Signature::new("f", Vec::new(), answer) }.is_same(&a, &b)
    };
    assert!(
        is_same("double", false, "123456.789", "123457") && !is_same("double", false, "1", "1.001")
    );
    assert!(is_same("int[][]", true, "[[0, 1], [2, 3]]", "((2, 3), (0, 1))"));
    assert!(!is_same("int[][]", true, "[[0, 1]]", "[[1, 0]]"));
    assert!(
        !is_same("int[]", true, "[1, 1, 2]", "[1, 2, 2]")
            && !is_same("int[]", false, "[1, 2]", "[2, 1]")
    );
}

/// A change here needs a new `EDITION` in `exam/suite.rs`.
#[test]
fn the_generated_inputs_are_pinned() {
    let mut random = Random::new(3);
    let inputs = signatures().into_iter().flat_map(|signature| {
        let drawn = Vec::from_iter((0..40).map(|_| signature.draw(Scale::Small, &mut random)));
        let all = drawn.into_iter().chain(signature.smallest_inputs(20));
        all.map(move |input| signature.write_input(&input))
    });
    let hash = inputs
        .collect::<String>()
        .bytes()
        .fold(0u64, |hash, it| hash.wrapping_mul(31) ^ u64::from(it));
    assert_eq!(hash, 13127580286445747908);
}
