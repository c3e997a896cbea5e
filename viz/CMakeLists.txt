file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(graphplay_viz STATIC ${sources})
target_include_directories(graphplay_viz PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(graphplay_viz PUBLIC graphplay)

# All share one namespace, so a unity build keeps the folders apart.
set_target_properties(graphplay_viz PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
   cmake_path(GET source PARENT_PATH folder)
   cmake_path(GET folder FILENAME group)
   set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()

find_package(nlohmann_json CONFIG REQUIRED)
target_link_libraries(graphplay_viz PRIVATE nlohmann_json::nlohmann_json)
foreach(file player.html player.css
   panel.js picture.js player.js quiz.js story.js words.js)
   string(MAKE_C_IDENTIFIER ${file} name)
   embed_file(graphplay_viz ${name} trace/player/${file})
endforeach()

add_subdirectory(page)
