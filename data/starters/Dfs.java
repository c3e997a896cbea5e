// Write visitOrder(), then check it:
//
//     javac Dfs.java && cross-check dfs -- java Dfs

import java.io.*;
import java.util.*;

public class Dfs {
   /**
    * The vertices that source reaches, in order of first visit. graph.get(v)
    * has the vertices that the edges from v lead to.
    */
   static List<Integer> visitOrder(List<List<Integer>> graph, int source) {
      List<Integer> order = new ArrayList<>();
      order.add(source);
      // Your search goes here.
      return order;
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
      for (int number : visitOrder(graph, source)) {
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
