# run.sh builds these as a stranger would. This tells the linter how to.
add_library(consumer_sources OBJECT EXCLUDE_FROM_ALL
   consumer/count_arcs.cpp consumer/shortest.cpp)
target_link_libraries(consumer_sources PRIVATE graphplay::dot)
