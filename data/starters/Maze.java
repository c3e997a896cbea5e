// Write solve(), then check it:
//
//     javac Maze.java && cross-check maze -- java Maze

import java.util.*;

public class Maze {
   /**
    * The jumps from the top left to the bottom right, such as "S", "NE" and
    * "W". None if there is no route. A red number is negative.
    */
   static List<String> solve(int[][] maze) {
      List<String> route = new ArrayList<>();
      // Your search goes here.
      return route;
   }

   public static void main(String[] arguments) {
      Scanner input = new Scanner(System.in);
      for (int left = input.nextInt(); left > 0; --left) {
         int size = input.nextInt();
         int[][] maze = new int[size][size];
         for (int[] row : maze) {
            for (int column = 0; column < size; ++column) {
               row[column] = input.nextInt();
            }
         }
         List<String> route = solve(maze);
         System.out.println(route.isEmpty() ? "no solution"
                                            : String.join(" ", route));
         System.out.println();
      }
   }
}
