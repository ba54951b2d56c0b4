// boardray for C++17: streams read record by record, and files of positions. boardray_games.hpp
// includes this, and docs/games.md has the formats. MIT licence.

#ifndef BOARDRAY_RECORDS_HPP
#define BOARDRAY_RECORDS_HPP

#include <istream>

#include "boardray.hpp"

namespace boardray {

/// A bad record of a file. Its reader can go on with the next.
class RecordError : public TextError {
public:
    RecordError(boardray_status code, const boardray_text_error &error, uint64_t record)
        : TextError(code, error), number(record) {}
    /// Counts from 1, good records included.
    uint64_t number;
};

namespace othello {

/// The format of a file. Only the first three are written.
enum class Format {
    lines = BOARDRAY_FORMAT_LINES,
    pgn = BOARDRAY_FORMAT_PGN,
    ggf = BOARDRAY_FORMAT_GGF,
    wthor = BOARDRAY_FORMAT_WTHOR,
    table = BOARDRAY_FORMAT_TABLE,
    json = BOARDRAY_FORMAT_JSON,
    positions = BOARDRAY_FORMAT_POSITIONS
};

} // namespace othello

namespace detail {

/// As write, for a text of any length.
template <class Function, class... Inputs>
std::string write_long(Function function, Inputs... inputs) {
    std::string text(1024, '\0');
    for (size_t length = 0;; text.resize(length)) {
        check(function(inputs..., text.data(), text.size() + 1, &length));
        if (length <= text.size()) return text.erase(length);
    }
}

/// What the readers share. Reader::next gives a Value, or nothing at the end of the stream.
template <class Reader, class Value> class Records {
public:
    /// A range-for reads the rest of the stream. A bad record ends it with a RecordError.
    struct iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = Value;
        using difference_type = std::ptrdiff_t;
        using pointer = const Value *;
        using reference = const Value &;

        Reader *reader = nullptr;
        std::optional<Value> value;

        const Value &operator*() const { return *value; }
        const Value *operator->() const { return &*value; }
        iterator &operator++() {
            value = reader->next();
            return *this;
        }
        iterator operator++(int) {
            iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const iterator &other) const { return !value == !other.value; }
        bool operator!=(const iterator &other) const { return !(*this == other); }
    };

    /// The stream must outlive the reader. Open a file with std::ios::binary.
    explicit Records(std::istream &input) : stream(&input) {
        if (!input) throw std::ios_base::failure("the stream is not open for reading");
    }
    /// As above, for a file whose format is known, and not to be told from its first bytes.
    Records(std::istream &input, othello::Format format) : Records(input) {
        check(boardray_reader_set_format(state.get(), static_cast<int>(format)));
    }

    iterator begin() { return ++iterator{static_cast<Reader *>(this), {}}; }
    iterator end() { return {}; }

    /// The number of the last record, good or bad, from 1.
    uint64_t number() const { return place().first; }
    /// The line on which it begins, from 1.
    size_t line() const { return place().second; }
    /// Its bytes, with what was passed over, such as EPD's operations.
    std::string text() const { return write_long(boardray_reader_text, state.get()); }

protected:
    /// Calls a C read function until it gives a record. Returns false at the end of the stream.
    template <class Function, class... Outputs> bool read(Function function, Outputs... outputs) {
        for (boardray_text_error error{};; refill()) {
            boardray_status status =
                function(state.get(), piece.data(), piece.size(), last, outputs..., &error);
            if (status == BOARDRAY_OK) return true;
            if (status == BOARDRAY_ERROR_READER || status == BOARDRAY_ERROR_NULL) check(status);
            if (status != BOARDRAY_ERROR_NO_RECORD) throw RecordError(status, error, number());
            piece.clear();
            if (last) return false;
        }
    }

    std::unique_ptr<boardray_reader> state = std::make_unique<boardray_reader>();

private:
    /// Goes by the stream's buffer, which throws if reading fails, whatever the stream is set to.
    void refill() {
        constexpr std::streamsize size = 16384;
        std::vector<char> next(size);
        std::streamsize count = stream->rdbuf()->sgetn(next.data(), size);
        next.resize(static_cast<size_t>(count));
        piece = std::move(next);
        last = count == 0;
    }

    std::pair<uint64_t, size_t> place() const {
        std::pair<uint64_t, size_t> found;
        check(boardray_reader_place(state.get(), &found.first, &found.second));
        return found;
    }

    std::istream *stream;
    std::vector<char> piece; // Unlike a short string, it stays in place when the reader is moved.
    bool last = false;
};

} // namespace detail

namespace othello {

/// Reads a file with one position a line, such as OBF.
class PositionReader : public detail::Records<PositionReader, Position> {
public:
    using Records::Records;

    /// The next position. After a RecordError, call it again to go on.
    std::optional<Position> next() {
        Position position{};
        if (!read(boardray_othello_read_position, position.board.cells, &position.color))
            return std::nullopt;
        return position;
    }
};

} // namespace othello

namespace chess {

/// Reads a file with one position a line, such as FEN or EPD.
class PositionReader : public detail::Records<PositionReader, Board> {
public:
    using Records::Records;

    /// The next board. After a RecordError, call it again to go on.
    std::optional<Board> next() {
        Board board;
        if (!read(boardray_chess_read_position, board.cells)) return std::nullopt;
        return board;
    }
};

} // namespace chess
} // namespace boardray

#endif // BOARDRAY_RECORDS_HPP
