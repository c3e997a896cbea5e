#ifndef GRAPHPLAY_SUPPORT_JSON_VALUES_HPP
#define GRAPHPLAY_SUPPORT_JSON_VALUES_HPP

// json_text() of single values, for those who write many lines of one fixed
// form. Unlike json.hpp, this is quick to compile.

#include <string>
#include <string_view>

namespace graphplay {

std::string json_string(std::string_view text);
std::string json_number(double number);

} // namespace graphplay

#endif
