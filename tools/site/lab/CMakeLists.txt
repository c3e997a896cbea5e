add_site_page(lab HTML index.html
   SOURCES requests.cpp ${PROJECT_SOURCE_DIR}/viz/lab/text_edits.cpp
   LIBRARIES graphplay_viz_maze graphplay_question_exercises)
