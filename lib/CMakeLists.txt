find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(Threads REQUIRED)

# Headers sit beside their sources, and are included as <graphplay/...>.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}
   ${PROJECT_BINARY_DIR}/include/graphplay SYMBOLIC)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(graphplay STATIC ${sources})
add_library(graphplay::graphplay ALIAS graphplay)
target_compile_features(graphplay PUBLIC cxx_std_20)
target_include_directories(graphplay PUBLIC
   $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
target_link_libraries(graphplay PUBLIC Boost::headers fmt::fmt Threads::Threads)
