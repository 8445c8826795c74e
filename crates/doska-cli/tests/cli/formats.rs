//! What teachers have, other than one Kattis package: folders of tests, contests, zips and Polygon.

use std::fs;

use serde_json::{Value, json};

use crate::packages::{SUM, desk, judged, names_in, points};
use crate::support::Desk;

fn added(desk: &Desk, args: &str) -> Vec<Value> {
    let lines = desk.doska(&format!("add {args} --json"), "").stdout;
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn ids(added: &[Value]) -> Vec<&str> {
    added.iter().map(|it| it["id"].as_str().unwrap()).collect()
}

/// `lines` of Python add to the archive `z`.
fn zip(desk: &Desk, name: &str, lines: &str) {
    let start = format!("import zipfile\nz = zipfile.ZipFile({name:?}, 'w', zipfile.ZIP_DEFLATED)");
    desk.write("make.py", format!("{start}\n{lines}\nz.close()"));
    desk.shell("python3 make.py").answer();
}

#[test]
fn a_folder_of_tests_is_a_problem_with_or_without_add() {
    for (input, answer) in [("N.in", "N.out"), ("t/0N", "t/0N.a"), ("inputN.txt", "outputN.txt")] {
        let desk = Desk::new();
        for (number, text, sum) in [("1", "1 2\r\n", "3"), ("2", "5 5", "10"), ("10", "7 0", "7")] {
            desk.write(&format!("sum/{}", input.replace('N', number)), text);
            desk.write(&format!("sum/{}", answer.replace('N', number)), sum);
        }
        let report = judged(&desk, "submit ./sum", "print(3)");
        assert_eq!((&report["smallest"]["input"], &report["total"]), (&json!("5 5"), &json!(3)));
        assert_eq!(desk.doska("add sum", "").stderr, "");
        assert_eq!(judged(&desk, "submit sum", "print(3)")["hidden"]["test"], 2);
        assert_eq!(judged(&desk, "submit sum", SUM)["verdict"], "AC");

        fs::remove_file(desk.path(&format!("sum/{}", answer.replace('N', "2")))).unwrap();
        let refusal = desk.doska("add sum --replace", "").refusal();
        assert!(
            refusal.contains(&format!("{}: this test has no", input.replace('N', "2"))),
            "{refusal}"
        );
    }
}

#[test]
fn a_folder_of_tests_may_have_a_statement_and_limits() {
    let desk = Desk::new();
    for (file, text) in [
        ("1.in", "1 2"),
        ("1.ans", "3"),
        ("Условие.md", "# Сумма\n\nСложите. ![схема](a.png)"),
        ("a.png", ""),
        ("problem.yaml", "limits: {time_limit: 0.5}"),
    ] {
        desk.write(&format!("sum/{file}"), text);
    }
    let problem = &added(&desk, "sum")[0];
    assert_eq!((&problem["title"], &problem["time_limit"]), (&json!("Сумма"), &json!(0.5)));
    let shown = desk.doska("show sum", "").answer();
    assert!(shown.contains("Сложите. [Picture: /") && shown.contains("/a.png] схема"), "{shown}");
}

#[test]
fn a_folder_of_tests_has_the_files_and_limits_of_its_statement_and_names_an_unused_checker() {
    let desk = Desk::new();
    let statement = r"\begin{problem}{Sum}{sum.in}{sum.out}{1,5 секунды}{512 megabytes} Add.";
    for (file, text) in [("01", "1 2"), ("01.a", "3"), ("a.tex", statement), ("src/Check.dpr", "")]
    {
        desk.write(&format!("sum/{file}"), text);
    }
    let ran = desk.doska("add sum", "");
    assert!(ran.stdout.contains("1.5 s (from a.tex). Memory: 512 MB"), "{ran:?}");
    assert!(ran.stderr.contains("src/Check.dpr: this checker is not used"), "{ran:?}");
    let code = "print(sum(map(int, open('sum.in').read().split())), file=open('sum.out', 'w'))";
    assert_eq!(judged(&desk, "submit sum", code)["verdict"], "AC");
}

#[test]
fn the_examples_of_a_statement_are_the_samples() {
    let desk = Desk::new();
    for (number, input) in [(1, "71 0"), (2, "2 0"), (3, "3\r\n0\r\n"), (4, "74 0")] {
        desk.write(&format!("sum/{number}.in"), input);
        desk.write(&format!("sum/{number}.out"), &input[..1]);
    }
    let examples = "\\exmp{3\n0}{3}%\n%\\exmp{74 0}{7}\n\\exmpfile{2.in}{2.out}\\exmp{9 0}{9}";
    let header = r"\begin{problem}{Sum}{stdin}{stdout}{1 s}{64 MB}\begin{example}";
    desk.write("sum/a.tex", [header, examples].concat());
    let ran = desk.doska("add sum", "");
    assert!(ran.stdout.contains("2 samples and 2 secret"), "{ran:?}");
    assert!(ran.stderr.contains("example 3 is not among the tests"), "{ran:?}");
    let shown = desk.doska("show sum", "").answer();
    assert!(shown.find("    3\n").unwrap() < shown.find("`2 0`").unwrap(), "{shown}");
    assert!(!shown.contains('7'), "{shown}");
}

#[test]
fn an_attachment_is_warned_of_unless_the_statement_shows_it() {
    let desk = desk();
    desk.write("sum/attachments/a.png", "");
    assert!(desk.doska("add sum", "").stderr.contains("a.png: attachments are not offered"));
    desk.write("sum/statement/problem.en.md", "Add. ![](../attachments/a.png)");
    assert_eq!(desk.doska("add sum --replace", "").stderr, "");
}

#[test]
fn a_formula_that_breaks_the_library_is_only_warned_of() {
    let desk = desk();
    desk.write("sum/statement/problem.en.md", r"Add $\sqrt{a\\}b$.");
    let ran = desk.doska("add sum", "");
    assert!(ran.code == 0 && ran.stderr.contains("shown as it is written"), "{ran:?}");
    assert!(!ran.stderr.contains("panicked"), "{ran:?}");
}

#[test]
fn a_folder_of_tests_gives_away_no_solution_or_secret_test() {
    let desk = Desk::new();
    for (name, input) in [("1", "1 2"), ("counter-example", "77 0"), ("secret/example", "77 1")] {
        desk.write(&format!("sum/{name}.in"), input);
        desk.write(&format!("sum/{name}.out"), "3");
    }
    desk.write("sum/Solution.md", "Add 77.");
    desk.write("sum/sol.md", "Add 77.");
    desk.doska("add sum", "").answer();
    let shown = desk.doska("show sum", "").answer();
    assert!(shown.contains("1 2") && !shown.contains("77"), "{shown}");
}

#[test]
fn one_bad_problem_does_not_stop_a_contest() {
    let desk = desk();
    desk.shell("mkdir -p c/1 c/2 && cp -r sum c/1/a && cp -r sum c/1/b && cp -r sum c/2/b && cp -r sum c/z").answer();
    desk.write("c/1/a/problem.yaml", "type: interactive");
    desk.write("c/loose/1.in", "");
    desk.write("c/loose/1.out", "");
    assert!(desk.doska("add c --name x", "").refusal().contains("4 problems"));
    assert!(desk.doska("show ./c", "").refusal().contains("4 problems"));
    let ran = desk.doska("add c", "");
    assert!(ran.code == 2 && ran.stderr.contains("c/1/a/problem.yaml: interactive"), "{ran:?}");
    assert!(ran.stderr.contains("c/loose: these tests are in no package"), "{ran:?}");
    assert!(ran.stdout.ends_with("Added 3 of 4 problems.\n"), "{ran:?}");
    assert_eq!(ids(&added(&desk, "c --each --replace")), ["1-b", "2-b", "z", "loose"]);
}

#[test]
fn a_zip_is_what_it_holds() {
    let desk = desk();
    let pack = |inner| {
        format!("import pathlib\nfor f in pathlib.Path('sum').rglob('*.*'): z.write(f, {inner})")
    };
    zip(&desk, "nested.zip", &format!("{}\nz.writestr('__MACOSX/sum/._a', '')", pack("f")));
    zip(&desk, "flat-7$linux.zip", &pack("f.relative_to('sum')"));
    zip(
        &desk,
        "two.zip",
        "for n in 'a\\\\1.in', 'a\\\\1.out', 'b/1.in', 'b/1.out': z.writestr(n, '1')",
    );
    assert_eq!(ids(&added(&desk, "nested.zip")), ["sum"]);
    assert_eq!(ids(&added(&desk, "flat-7$linux.zip")), ["flat"]);
    assert_eq!(ids(&added(&desk, "two.zip")), ["two"]);
    assert_eq!(ids(&added(&desk, "two.zip --each")), ["a", "b"]);
    assert_eq!(judged(&desk, "submit ./nested.zip", SUM)["verdict"], "AC");

    desk.shell("mkdir day && mv flat* nested.zip day && echo no > day/bad.ZIP").answer();
    assert_eq!(ids(&added(&desk, "day --replace")), ["flat", "nested"]);
    assert!(desk.doska("add day --replace", "").stderr.contains("day/bad.ZIP: this is neither"));
    zip(&desk, "zips.zip", "z.write('day/nested.zip')");
    assert!(desk.doska("add zips.zip", "").refusal().contains("nested.zip: this zip is not"));
}

#[test]
fn no_zip_in_a_folder_is_dropped_or_merged_in_silence() {
    let desk = desk();
    zip(&desk, "two.zip", "for n in 'a/1.in', 'a/1.out', 'b/1.in', 'b/1.out': z.writestr(n, '1')");
    desk.shell("mkdir a b c && cp two.zip a/tests.zip && cp two.zip b && cp -r sum two.zip c")
        .answer();
    assert!(desk.doska("add a", "").refusal().contains("a/tests.zip: this zip is not opened"));
    assert!(desk.doska("add b --each", "").refusal().contains("there are 2 problems here"));
    assert!(desk.doska("add c", "").stderr.contains("c/two.zip: this zip is not opened"));
}

#[test]
fn a_statement_may_be_a_pdf_at_the_top() {
    let desk = desk();
    desk.shell("rm -r sum/*statement && echo %PDF > sum/problem.pdf").answer();
    desk.doska("add sum", "").answer();
    assert!(desk.doska("show sum", "").answer().contains("package/problem.pdf"));
    assert!(desk.path("home/problems/sum/package/problem.pdf").exists());
}

#[test]
fn a_statement_of_olymp_sty_is_read_wherever_it_lies() {
    let statement = r"\begin{problem}{Сумма}{a.in}{a.out}{1 с}{64 Мб}{тайна} Сложите все числа.
        \InputFile Числа. \begin{examplethree} \exmpwidinf=5cm
        \exmp{1 2\\3 4}{10}{Четыре числа}\exmpfile{ex.01}{ex.01.a}{}";
    for place in ["условие.tex", "statement/problem.ru.tex"] {
        let desk = Desk::new();
        for (file, text) in
            [("1.in", "1 23 4"), ("2.in", "1 2\n3 4"), ("ex.01", "77"), (place, statement)]
        {
            desk.write(&format!("sum/{file}"), text);
        }
        desk.shell("cd sum && echo 5 | tee 1.out 2.out ex.01.a").answer();
        let ran = desk.doska("add sum", "");
        assert!(ran.stdout.contains("2 samples and 1 secret") && ran.stderr.is_empty(), "{ran:?}");
        let shown = desk.doska("show sum", "").answer();
        for words in ["## Входные данные", "Четыре числа", "77", "a.out", "64 MB"]
        {
            assert!(shown.contains(words), "{words}: {shown}");
        }
        assert!(!shown.contains("23") && !shown.contains("тайна"), "{shown}");
    }
}

#[test]
fn a_zip_stays_in_its_place_and_within_the_limits() {
    let link = |name: &str| {
        format!(
            "i = zipfile.ZipInfo({name:?})\ni.external_attr = 0o120777 << 16\nz.writestr(i, HERE)"
        )
    };
    let declared =
        |size: &str| format!("z.writestr('1.in', '1' * 9999)\nz.filelist[0].file_size = {size}");
    for (lines, words) in [
        ("z.writestr('../out/1.in', '')".to_owned(), "leads outside"),
        ("z.writestr(HERE + '/1.in', '')".to_owned(), "leads outside"),
        (format!("{}\nz.writestr('a/1.in', '')", link("a")), "bad.zip/a: cannot be unpacked"),
        (
            format!("{}\nz.writestr('1.out', '')", link("1.in")),
            "bad.zip/1.in: this link leads outside",
        ),
        (declared("1 << 29"), "bad.zip/1.in: the file is over the limit of 256 MiB"),
        (declared("5"), "bad.zip/1.in: "),
        ("z.writestr('a/' * 20 + '1.in', '')".to_owned(), "deeper than the limit"),
        (String::new(), "there are no tests"),
    ] {
        let desk = Desk::new();
        fs::create_dir(desk.path("out")).unwrap();
        zip(&desk, "bad.zip", &lines.replace("HERE", &format!("{:?}", desk.path("out"))));
        let refusal = desk.doska("add bad.zip", "").refusal();
        assert!(refusal.contains(words), "{refusal}");
        assert_eq!([names_in(&desk, "out"), names_in(&desk, "home/problems")].concat(), [""; 0]);
    }
}

const DESCRIPTOR: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<problem short-name="near">
  <names><name language="russian" value="Почти сумма"/></names>
  <statements>
    <statement language="russian" path="statements/russian/problem.tex" type="application/x-tex"/>
  </statements>
  <judging input-file="input.txt" output-file="output.txt"><testset name="tests">
    <time-limit>1500</time-limit><memory-limit>134217728</memory-limit><test-count>5</test-count>
    <input-path-pattern>tests/%02d</input-path-pattern>
    <answer-path-pattern>tests/%02d.a</answer-path-pattern>
    <tests>
      <test method="manual" sample="true" group="0" points="0"/>
      <test method="generated" cmd="gen 2" group="small" points="10"/>
      <test method="generated" cmd="gen 3" group="small" points="20"/>
      <test method="generated" cmd="gen" from-file="4" group="large" points="70"/>
      <test method="generated" cmd="gen" from-file="5" group="large" points="0"/>
    </tests>
    <groups>
      <group name="small" points-policy="each-test"/>
      <group name="large" points="70" points-policy="complete-group">
        <dependencies><dependency group="small"/></dependencies>
      </group>
    </groups>
  </testset></judging>
  <files><executables><executable><source path="files/gen.py"/></executable></executables></files>
  <assets>
    <checker type="testlib"><source path="files/check.py"/></checker>
    <validators><validator><source path="files/val.py"/></validator></validators>
    <solutions>
      <solution tag="wrong-answer"><source path="solutions/three.py"/></solution>
      <solution tag="main"><source path="solutions/files.py"/></solution>
    </solutions>
  </assets>
</problem>"#;

fn polygon() -> Desk {
    let desk = Desk::new();
    for (file, text) in [
        ("problem.xml", DESCRIPTOR),
        ("tests/01", "1 2\r\n"),
        (
            "statements/russian/problem.tex",
            "\\begin{problem}{Почти сумма}{input.txt}{output.txt}{1}{2}\nСложите.\n\\InputFile\nДва числа.\n\
             \\Example\n\\begin{example}\n\\exmpfile{example.01}{example.01.a}%\n\\end{example}\n\\end{problem}",
        ),
        (
            "files/gen.py",
            "import sys\nif sys.argv[1:]: print(sys.argv[1], 2)\n\
             else:\n for n in 4, 5: open(f'0{n}', 'w').write(f'{n}00 2\\n')",
        ),
        (
            "files/check.py",
            "import sys\n_, output, answer = (int(open(f).read().split()[0]) for f in sys.argv[1:])\n\
             if output == -answer: print('points 4 sign', file=sys.stderr); sys.exit(7)\n\
             sys.exit(3 if output == 13 else 0 if 0 <= answer - output <= 1 else 1)",
        ),
        (
            "files/val.py",
            "import sys\nsys.exit(3 * (len(input()) > 3 and sys.argv[-1] != 'large'))",
        ),
        ("solutions/three.py", "print(3)"),
        (
            "solutions/files.py",
            "print(sum(map(int, open('input.txt').read().split())), file=open('output.txt', 'w'))",
        ),
    ] {
        desk.write(&format!("near/{file}"), text);
    }
    desk
}

#[test]
fn a_polygon_package_makes_its_tests_and_is_judged_by_its_groups() {
    let desk = polygon();
    let ran = desk.doska("add near", "");
    assert!(ran.stdout.contains("1.5 s (from problem.xml). Memory: 128 MB"), "{ran:?}");
    assert_eq!(ran.stderr, "");
    let shown = desk.doska("show near --lang ru", "").answer();
    assert!(
        shown.starts_with("# Почти сумма\n\nСложите.\n\n## Входные данные\n\nДва числа.\n"),
        "{shown}"
    );
    assert!(shown.contains("несколько") && shown.contains("input.txt"), "{shown}");
    desk.doska("verify ./near", "").answer();
    desk.doska("submit near near/solutions/files.py", "").answer();

    let but =
        |change: &str| format!("a, b = map(int, input().split())\nprint({change} else a + b - 1)");
    for (code, expected) in [
        (but("0 if a == 0"), "AC 100: 0 0 AC, small 30 AC, large 70 AC"),
        (but("0 if a == 500"), "WA 30: 0 0 AC, small 30 AC, large 0 WA"),
        (but("0 if a == 2"), "WA 20: 0 0 AC, small 20 WA, large 0 WA"),
        (but("-5 if a == 3"), "WA 14: 0 0 AC, small 14 WA, large 0 WA"),
    ] {
        assert_eq!(points(&judged(&desk, "submit near", &code)), expected);
    }
    desk.write("a.py", "print(13)");
    assert_eq!(desk.doska("submit near a.py", "").code, 4);
}

#[test]
fn a_checkers_points_are_percent_or_all_that_is_known_or_a_wrong_answer() {
    let desk = polygon();
    // The checker gives this 4 points on every test.
    let submit = |descriptor: &str| {
        desk.write("near/problem.xml", descriptor);
        judged(&desk, "submit ./near", "print(-sum(map(int, input().split())))")
    };
    let percent =
        DESCRIPTOR.replace("<judging", r#"<judging treat-points-from-checker-as-percent="true""#);
    assert_eq!(points(&submit(&percent)), "WA 1.2: 0 0 WA, small 1.2 WA, large 0 WA");

    let unscored = DESCRIPTOR.replace(" points=", " was=");
    assert_eq!(submit(&unscored)["verdict"], "WA");

    desk.shell("echo '# quitp' >> near/files/check.py").answer();
    let report = submit(&DESCRIPTOR.replace(" points=", " points=\"0\" was="));
    assert_eq!((&report["score"], &report["max_score"]), (&json!(12.0), &Value::Null));
    desk.write("a.py", "print(-sum(map(int, input().split())))");
    assert!(desk.doska("submit ./near a.py", "").stdout.contains("Points: 12\n"));
}

#[test]
fn what_an_export_or_a_replacement_loses_is_told() {
    let desk = polygon();
    desk.doska("add near --feedback full", "").answer();
    assert!(desk.doska("add near --replace", "").stderr.contains("no longer see the tests"));
    assert!(desk.doska("export near out", "").stderr.contains("only doska reads conventions"));
}

#[test]
fn an_accepted_solution_stands_in_for_a_main_one_that_does_not_compile() {
    let desk = polygon();
    let descriptor = DESCRIPTOR.replace("\"main\"", "\"accepted\"");
    desk.write("near/problem.xml", descriptor.replace("wrong-answer", "main"));
    desk.write("near/solutions/three.py", "print(");
    let ran = desk.doska("add near", "");
    assert!(ran.code == 0 && ran.stderr.contains("solutions/files.py takes its place"), "{ran:?}");
    assert_eq!(judged(&desk, "submit near", SUM)["verdict"], "AC");
}

#[test]
fn python_2_is_not_run_as_python_3() {
    let desk = polygon();
    let in_python_2 = |file: &str| DESCRIPTOR.replace(file, &format!("{file}\" type=\"python.2"));
    for file in ["solutions/three.py", "files/val.py", "files/gen.py", "files/check.py"] {
        desk.write("near/problem.xml", in_python_2(file));
        let ran = desk.doska("add near --replace", "");
        assert!(ran.code == 0 && ran.stderr.contains(&format!("{file}: this is in Python 2")));
    }
    desk.write("near/problem.xml", in_python_2("solutions/files.py"));
    assert!(desk.doska("add near --replace", "").refusal().contains("this is in Python 2"));
}

#[test]
fn a_bad_polygon_package_is_refused_with_the_place_and_the_cause() {
    for (from, to, words) in [
        ("<assets>", "<assets><interactor/>", "problem.xml:26: interactive problems are not"),
        ("</names>", "", "this is not valid XML"),
        ("1500", "fast", "problem.xml:8: `time-limit` should be a number"),
        ("gen 2", "other 2", "near/tests/02: this test is missing, and so is its generator"),
        ("from-file=\"5\"", "from-file=\"6\"", "did not write the file `6`"),
        ("tag=\"main\"", "tag=\"accepted\"", "near/tests/01.a: this answer is missing"),
        ("dependency group=\"small\"", "dependency group=\"large\"", "lead in a circle"),
        ("files/check.py", "../private", "leads outside"),
        ("\"output.txt\"", "\"../output.txt\"", "should be a plain file name"),
        ("<names>", &"<a>".repeat(100_000), "not the problem.xml of a Polygon package"),
    ] {
        let desk = polygon();
        desk.write("private", "");
        desk.write("near/problem.xml", DESCRIPTOR.replace(from, to));
        let refusal = desk.doska("add near", "").refusal();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_generator_is_confined() {
    let desk = polygon();
    desk.write("private", "1 2");
    desk.write("near/files/gen.py", format!("print(open({:?}).read())", desk.path("private")));
    let refusal = desk.doska("add near", "").refusal();
    assert!(
        refusal.contains("near/files/gen.py") && refusal.contains("PermissionError"),
        "{refusal}"
    );
}
