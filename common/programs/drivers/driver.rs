// Calls `solution` on each case on standard input, and prints what it returns.
fn main() {
    /// The types that `queries` may have.
    trait Queries {
        fn of(pairs: Vec<[i32; 2]>) -> Self;
    }
    impl<Query: From<[i32; 2]>> Queries for Vec<Query> {
        fn of(pairs: Vec<[i32; 2]>) -> Self {
            pairs.into_iter().map(Query::from).collect()
        }
    }
    impl<Query: From<[i32; 2]>> Queries for &Vec<Query> {
        fn of(pairs: Vec<[i32; 2]>) -> Self {
            Box::leak(Box::new(Queries::of(pairs)))
        }
    }
    impl<Query: From<[i32; 2]>> Queries for &[Query] {
        fn of(pairs: Vec<[i32; 2]>) -> Self {
            <&Vec<Query>>::of(pairs)
        }
    }

    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    for case in text.trim().split("\n\n") {
        let words = case.split(|c: char| !c.is_ascii_digit());
        let numbers: Vec<i32> = words.filter_map(|word| word.parse().ok()).collect();
        let pairs = numbers[4..].chunks(2).map(|pair| [pair[0], pair[1]]).collect();
        let argument = |index: usize| numbers[index];
        let value = solution(
            argument(0).into(),
            argument(1).into(),
            argument(2).into(),
            argument(3).into(),
            Queries::of(pairs),
        );
        println!("\nsolution returned {}", value);
    }
}
