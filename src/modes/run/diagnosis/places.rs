//! The parts of a student's program that a diagnosis can point to. A line holds up to 115
//! characters, which leaves room for its number. No advice may pass 16 lines. If a list misses a
//! fault, mend these words.

// The prints

pub const READ_PRINT: &str = "\
The read print. It runs once for each board, just after both rows are read, and not if the reading has failed.
It shows the six cells that the search uses, as characters. If your array starts at 1, print from index 1.";

pub const TRY_PRINT: &str = "\
The try print. It goes just before the loop over a board's moves, below the goal test and any bounds check,
not at the push or inside that loop. It shows that board, not the one that was read, and that board's own count.";

/// Until a sound try has shown that its form is right.
pub fn try_print_with_its_form() -> String {
    const FORM: &str = "\
It writes \"try [CELLS] COUNT\" and a newline to stderr, not to stdout. CELLS are six characters, not numbers.";
    format!("{TRY_PRINT}\n{FORM}")
}

pub const GOAL_PRINT: &str = "\
The goal print. It goes inside the if of the goal test, before any return or break. It shows six characters:
the board that passed the test, not the one that was read or the one before the move.";

pub const BOTH_PRINTS: &str = "\
The try and goal prints. Each writes the board at that place to stderr, on a line of its own: \"try [CELLS] COUNT\"
just before the loop over its moves, and \"goal [CELLS]\" inside the if of the goal test, before any return or break.";

// The reading. The wrong ways to read have no end, so these name only the commonest.

pub const WHOLE_LINES: &str = "\
How a row is read. Read whole lines. Do not trim a row or the input. cin >>, %s, scanf(\" %c\"), next() and split()
can skip the blank. A bare %c or getchar can take a line end for a cell. To be safe, use the README's read_row.";

pub const STDIN: &str = "\
Where the board comes from. Read stdin, not a fixed board or a file, as with freopen. No count comes before it,
and the test of the reading loop must not use up any of it.";

pub const READING_LOOP: &str = "\
The reading loop. For each board, read two rows, stop if that failed, then answer. while (scanf(...)) can miss EOF.
while (!cin.eof()), while (cin), while (!feof(stdin)) and Python's split(\"\\n\") can go round once too often.";

pub const UNSEEN_READING: &str = "\
The reading, which no mark shows. Write \"read [CELLS]\" to stderr just after both rows are read, and retry.";

pub const JOIN_ROWS: &str = "\
How the rows are stored and joined. The board is three cells from each row, with no line end or \\0 between them.
Each row needs its own list: in Python, [[' '] * 3] * 2 is one list twice. Storing a board must not change it.";

pub const FIND_CARDS: &str = "\
How A, B and the blank are found. Look in all six cells. The index of a cell is row * 3 + column.";

// The search

pub const FIRST_PUSH: &str = "\
What runs before the first move: the call of the search, the push of the start, the test of the search's loop,
taking the start from the queue, and any limit on the count, early return, or = written for == in the goal test.
An array that is too small can also overwrite the start.";

pub const START_IS_VISITED: &str = "\
The visited set. It must start empty, and must not refuse the start, even if the start was marked as visited.";

pub const MOVE: &str = "\
How a move is made and undone: where the blank is, the directions, the bounds, which two cells are exchanged,
and the index of a cell (row * 3 + column). Each move needs its own copy of the board, or must be undone.";

pub const COUNT: &str = "\
How the count is kept. Each board has its own count, which is 1 more than that of the board before it.";

pub const QUEUE: &str = "\
The push, and the order of the queue. Push each new board, not the old one. Take boards from the front,
in the order they were added. A search that counts level by level must take exactly one level in each round.";

pub const STORED_BOARD: &str = "\
How a board is stored. If it becomes a number or a string, each board needs its own, and must come back the same.
Nothing may overwrite a board, as a wrong move can, or an array or a queue that is too small, or = written for ==.";

pub const GOAL_TEST: &str = "\
The goal test. A must be where B began, and B where A began, both at once. The blank may be anywhere.";

pub const NOTED_CELLS: &str = "\
The cells noted for A and B at the start. They must be the right ones, and must not change during the search.";

pub const DIRECTIONS: &str = "\
The directions and the bounds. The loop must move the blank in all four directions, within 2 rows and 3 columns.
See too where the blank is taken to be, and that each move exchanges two cells on its own copy, or is undone.";

pub const VISITED_SET: &str = "\
The visited set. Look up the new board, not the old one, and skip it only if it was seen. The set must start empty,
so clear a local array. Boards that differ in A, B or the blank must never share an entry, and a stored board must
come back the same. A depth-first search must retry a board reached in fewer moves, and go on after its first goal.";

pub const LIMIT: &str = "\
A limit on the count or the queue, as with < written for <=, or a loop, return or break that ends the search early.";

pub const REPEATS: &str = "\
The visited test, since few boards were tried many times. Look up the new board, not the old one, and skip it only
if it was seen with the same count or a lower one. Push the new board, and take each board off the queue.
A right search that deepens round by round repeats boards too, and may skip them only within one round.";

// The answer

pub const FINAL_COUNT: &str = "\
The number that becomes the answer. See where counting starts: the start is 0 moves, and each slide adds 1.
Follow it through the goal test and any return, to stdout. A search that goes on after a goal keeps the lowest.
A search that deepens round by round must test for the goal before it tests its limit.";

pub const NUMBER_ALONE: &str = "\
What is written to stdout. Print the number alone and only once, and flush it. Debug prints go to stderr.
Stop at the first goal. If the search is depth-first, print only the lowest count, after the search has ended.";

// The end of the run

pub const CRASH_TEXT: &str = "\
The text on stderr. It may name the line of the crash, even in a print that you added,
or say why the program cannot start, as a SyntaxError or a missing Java class does.";

pub const EXIT_CODE: &str = "\
Each exit, and each return from main: the code must be 0. On Windows, abort() may give exit code 3.";

pub const AFTER_THE_ANSWER: &str = "\
What else runs after the answer. Stop at the first goal, print nothing more, wait for nothing, and exit with 0.
An array that is too small can crash the program as late as the return from main.";

pub const AFTER_THE_LAST_MARK: &str = "\
What runs after the last mark, up to the next print or the end. An array may be too small, or the queue empty.
An index may be out of bounds: from a move, from how a board is stored, or because A, B or the blank was not found.
A loop or a recursion may have no end: see the reading loop, the goal test, and that the search stops at a goal.";

pub const GET_THE_LINE: &str = "\
The line of the crash. If stderr does not name it, compile C or C++ with -g -fsanitize=address, and retry
this board. On Windows, compile with -g, and run the program in a debugger such as gdb.";

pub const MORE_TIME: &str = "\
The time limit. Prints can make a right search too slow, so take the marks and other prints out, and test again.
If the program is still only slow, put --time-limit SECONDS before --run.";

pub const FEWER_MARKS: &str = "\
The number of marks. If the search backtracks or deepens round by round, retry a board with a shorter solution.";
