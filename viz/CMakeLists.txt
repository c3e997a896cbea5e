include(embed.cmake)

# A target of its own, because the tests run programs with it too.
add_library(graphplay_process STATIC process.cpp)
target_compile_features(graphplay_process PUBLIC cxx_std_20)
target_include_directories(graphplay_process PUBLIC ${PROJECT_SOURCE_DIR})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/process.cpp)
add_library(graphplay_viz STATIC ${sources})
target_link_libraries(graphplay_viz PUBLIC graphplay graphplay_process)

add_subdirectory(page)
