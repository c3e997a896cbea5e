// Write depths(), then check it:
//
//     javac Bfs.java && cross-check bfs -- java Bfs

import java.io.*;
import java.util.*;

public class Bfs {
   /**
    * The fewest edges from source to each vertex, or -1 if it is unreachable.
    * graph.get(v) has the vertices that the edges from v lead to.
    */
   static int[] depths(List<List<Integer>> graph, int source) {
      int[] depth = new int[graph.size()];
      Arrays.fill(depth, -1);
      depth[source] = 0;
      // Your search goes here.
      return depth;
   }

   public static void main(String[] arguments) throws IOException {
      int vertices = nextInt();
      int edges = nextInt();
      int source = nextInt();
      List<List<Integer>> graph = new ArrayList<>();
      for (int vertex = 0; vertex < vertices; ++vertex) {
         graph.add(new ArrayList<>());
      }
      for (int edge = 0; edge < edges; ++edge) {
         graph.get(nextInt()).add(nextInt());
      }
      StringBuilder line = new StringBuilder();
      for (int number : depths(graph, source)) {
         line.append(number).append(' ');
      }
      System.out.println(line);
   }

   static final StreamTokenizer input = new StreamTokenizer(
      new BufferedReader(new InputStreamReader(System.in)));

   static int nextInt() throws IOException {
      input.nextToken();
      return (int) input.nval;
   }
}
