#ifndef GRAPHPLAY_TOOLS_SITE_CORE_REQUESTS_HPP
#define GRAPHPLAY_TOOLS_SITE_CORE_REQUESTS_HPP

#include <map>
#include <string>

namespace graphplay::site {

using Fields = std::map<std::string, std::string>;

/// Answers Core.ask() of core.js. Each page of the site defines it. The words
/// of a std::exception reach the page as an Error.
std::string respond(const std::string& name, const Fields& fields);

} // namespace graphplay::site

#endif
