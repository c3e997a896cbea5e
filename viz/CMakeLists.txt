add_folder(scene COLD USES graphplay_text)
add_folder(terminal COLD USES graphplay_text)
add_folder(graph USES graphplay_viz_scene graphplay_question)
add_folder(trace COLD USES graphplay_viz_graph graphplay_viz_terminal)
add_folder(worksheet COLD USES graphplay_viz_graph graphplay_question_exercises)
add_folder(lab COLD USES graphplay_graph)
add_folder(inroads/terminal COLD
   USES graphplay_viz_terminal graphplay_inroads_play)
add_folder(inroads COLD USES graphplay_viz_scene graphplay_inroads)
add_folder(maze COLD USES graphplay_viz_trace graphplay_maze)

foreach(file player.html player.css
   panel.js picture.js player.js quiz.js story.js words.js)
   string(MAKE_C_IDENTIFIER ${file} name)
   embed_file(graphplay_viz_trace ${name} trace/player/${file})
endforeach()

add_subdirectory(page)
