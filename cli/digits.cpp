#include "digits.h"

#include <charconv>
#include <cmath>

char *cli_put_number(char *to, double value) {
    char *end = to + CLI_MOST_DIGITS;
    if (std::fabs(value) < 1e15 && value == std::trunc(value)) // not "1e+05", nor "-0"
        return std::to_chars(to, end, static_cast<long long>(value)).ptr;
    return std::to_chars(to, end, value).ptr;
}

bool cli_parse_number(const char *text, size_t size, double *value) {
    std::from_chars_result read = std::from_chars(text, text + size, *value);
    return read.ec == std::errc() && read.ptr == text + size && std::isfinite(*value);
}
