# Builds FILE into TARGET, whose sources can then include "embedded/NAME.hpp"
# and read the std::string_view graphplay::embedded::NAME.
function(embed_file target name file)
   cmake_path(ABSOLUTE_PATH file)
   set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
   file(READ ${file} bytes HEX)
   file(SIZE ${file} size)
   string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
   file(CONFIGURE OUTPUT embedded/${name}.hpp @ONLY CONTENT [[
#include <string_view>
namespace graphplay::embedded {
constexpr std::string_view @name@{"@bytes@", @size@};
}
]])
   # As a system header, it may hold a longer string than the standard promises.
   target_include_directories(${target} SYSTEM PRIVATE
      ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
