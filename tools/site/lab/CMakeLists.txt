add_site_page(lab HTML index.html
   SOURCES requests.cpp
   LIBRARIES graphplay_viz_lab graphplay_viz_maze graphplay_question_exercises)
