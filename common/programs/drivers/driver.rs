// Calls this function on the case on standard input, and saves what it returns:
// pub fn solution(n: i32, m: i32, x: i32, y: i32, queries: &[[i32; 2]]) -> i64
// The file is built as a library, so a `main` of its own never runs.
pub fn judge_driver() {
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
    let words = text.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<i32> = words.filter_map(|word| word.parse().ok()).collect();
    let queries = Queries::of(numbers[4..].chunks(2).map(|pair| [pair[0], pair[1]]).collect());
    let (n, m, x, y) = (numbers[0] as _, numbers[1] as _, numbers[2] as _, numbers[3] as _);
    let line = format!("{}\n", solution(n, m, x, y, queries));
    std::fs::write("judge-returned", line).unwrap();
}
