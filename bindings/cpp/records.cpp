// Games as values, and files of games and of positions.
#include <boardray_games.hpp>
#include <fstream>
#include <sstream>

#include "check.hpp"

using namespace boardray;
using othello::Format;
using othello::Game;

TEST(a_game_is_played_saved_and_loaded_with_its_history) {
    Game game;
    for (const char *name : {"f5", "d6", "c3"}) game.play(othello::parse_square(name));
    CHECK_THROWS(BOARDRAY_ERROR_NO_FLIPS, game.play({0, 0}));
    game.result = {'B', 40, 24};
    game.tags = {{"Black", "Ann \"A\"]\n"}, {"Event", std::string(3000, 'x')}};
    CHECK(othello::write_game(game, Format::lines) == "f5d6c3 40-24\n");
    for (Format format : {Format::pgn, Format::ggf}) {
        std::istringstream file(othello::write_game(game, format));
        Game loaded = othello::GameReader(file).next().value();
        CHECK(loaded.moves == game.moves && loaded.tags == game.tags);
        CHECK(loaded.result.winner == 'B' && loaded.result.white == 24);
        CHECK(loaded.tag("Black") == "Ann \"A\"]\n" && loaded.tag("White").empty());
    }
}

TEST(a_game_gives_each_position_with_its_moves) {
    Game game = othello::parse_game("d3 c3");
    std::vector<othello::Ply> plies = game.positions();
    Board after_d3{"........", "........", "...B....", "...BB...",
                   "...BW...", "........", "........", "........"};
    CHECK(plies.size() == 2 && plies[0].position.board == othello::start());
    CHECK(plies[1].position.board == after_d3 && plies[1].position.color == 'W');
    CHECK(plies[1].legal.size() == 3 && plies[1].move == Square{2, 2});
    CHECK(game.after(1).board == after_d3 && game.end().color == 'B');
}

TEST(a_game_that_is_not_possible_throws) {
    Game game = othello::parse_game("d3c3b3d2e1d6d7e3f4");
    CHECK_THROWS(BOARDRAY_ERROR_GAME_OVER, game.play({0, 0}));
    CHECK_THROWS(BOARDRAY_ERROR_LENGTH, game.after(10));
    game.tags = {{"Black", std::string("a\0White\0b", 9)}};
    CHECK_THROWS(BOARDRAY_ERROR_TAG, othello::write_game(game, Format::pgn));
    game.result = {'B', 256 + 33, 31};
    CHECK_THROWS(BOARDRAY_ERROR_SCORE, game.end());
    game = {};
    game.moves = {{3, 13}};
    CHECK_THROWS(BOARDRAY_ERROR_OFF_BOARD, game.end());
    game.moves.resize(65);
    CHECK_THROWS(BOARDRAY_ERROR_LENGTH, game.positions());
}

TEST(a_reader_goes_on_after_a_bad_game) {
    std::string text = "f5d6\n\nf5 a1\n";
    for (int i = 0; i < 10000; i++) text += "d3c3b3\n";
    std::istringstream file(text);
    othello::GameReader reader(file);
    CHECK(reader.next()->moves.size() == 2);
    RecordError error = thrown<RecordError>([&] { return reader.next(); });
    CHECK(error.status == BOARDRAY_ERROR_NO_FLIPS && error.number == 2 && error.line == 3);
    size_t moves = 0;
    for (const Game &game : reader) moves += game.moves.size();
    CHECK(moves == 30000 && !reader.next());
}

TEST(a_pasted_game_keeps_its_tags) {
    CHECK(othello::parse_game("[Black \"Ann\"] 1. f5").tag("Black") == "Ann");
    CHECK(othello::parse_game({}).tags.empty());
}

TEST(notes_are_carried_over_or_counted) {
    using Kind = othello::Note::Kind;
    std::istringstream file("[Black \"Ann\"]\n1. d3 {as ever} c3 (1... e3) *\n");
    Game game = othello::GameReader(file, {}).next().value();
    CHECK(game.notes.size() == 2 && game.notes[0].played == 1 && game.notes[0].text == "as ever");
    CHECK(game.notes[0].kind == Kind::comment && game.notes[1].kind == Kind::variation);
    CHECK(othello::parse_game("f5 {as ever} d6").notes.at(0).text == "as ever");
    game.notes.push_back({0, Kind::comment, "first"});
    size_t lost = 9;
    const std::string pgn = othello::write_game(game, Format::pgn, &lost);
    CHECK(pgn.find("{first} 1. d3 {as ever} c3 (1... e3)") != pgn.npos && lost == 0);
    CHECK(othello::write_game(game, Format::lines, &lost) == "d3c3\n" && lost == 4);

    game.result = {'B', 40, 24};
    const auto [form, symmetry] = game.normalize();
    CHECK(othello::write_game(form, Format::lines) == "f5f6 40-24\n" && symmetry != 0);
    CHECK(form.tags == game.tags && form.notes.size() == 2);
    game.moves.pop_back();
    game.play({2, 4});
    CHECK(game.notes.size() == 2);
    game.undo(), game.undo();
    CHECK(game.notes.size() == 1 && game.notes[0].text == "first");
}

TEST(a_named_format_is_not_second_guessed) {
    auto games = [](Format format) {
        std::istringstream file("f5f6\ne6f4\n");
        othello::GameReader reader(file, format);
        return std::distance(reader.begin(), reader.end());
    };
    CHECK(games(Format::lines) == 2 && games(Format::pgn) == 1);
    std::istringstream file(othello::format(othello::start(), 'W'));
    CHECK(othello::PositionReader(file, Format::positions).next()->color == 'W');
    CHECK_THROWS(BOARDRAY_ERROR_FORMAT, othello::write_game({}, Format::json));
}

TEST(a_wthor_game_gets_its_names) {
    std::string games(84, '\0'), players(36, '\0');
    games[0] = 20, games[4] = 1, games[22] = 33, games[24] = 56;
    players.replace(16, 3, "Ann")[8] = 1;
    std::istringstream file(games);
    Game game = othello::GameReader(file, {players, ""}).next().value();
    CHECK(game.tag("Black") == "Ann" && game.moves == std::vector<Square>{{4, 5}});
}

TEST(positions_are_read_one_a_line) {
    std::istringstream obf(othello::format(othello::start(), 'W') + "; E3:+0;\n");
    othello::Position position = othello::PositionReader(obf).next().value();
    CHECK(position.board == othello::start() && position.color == 'W');

    std::istringstream epd("8/8/8/8/8/8/8/K7 w - -\n\nR7/8/8/8/8/8/8/8 w - - id \"two\";");
    chess::PositionReader reader(epd);
    CHECK(reader.next()->cells[7][0] == 'K' && reader.next()->cells[0][0] == 'R');
    CHECK(reader.number() == 2 && reader.line() == 3);
    CHECK(reader.text() == "R7/8/8/8/8/8/8/8 w - - id \"two\";" && !reader.next());
}

TEST(a_file_that_did_not_open_is_not_taken_for_an_empty_one) {
    std::ifstream missing("no such file");
    auto error = thrown<std::ios_base::failure>([&] { return othello::GameReader(missing); });
    CHECK(std::string(error.what()).find("not open") != std::string::npos);
}
