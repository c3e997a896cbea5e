// Write distances(), then check it:
//
//     javac Dijkstra.java && cross-check dijkstra -- java Dijkstra

import java.io.*;
import java.util.*;

public class Dijkstra {
   static class Edge {
      final int to;
      final long weight;

      Edge(int to, long weight) {
         this.to = to;
         this.weight = weight;
      }
   }

   /**
    * The least total weight from source to each vertex, or -1 if it is
    * unreachable. graph.get(v) has the edges that leave v.
    */
   static long[] distances(List<List<Edge>> graph, int source) {
      long[] distance = new long[graph.size()];
      Arrays.fill(distance, -1);
      distance[source] = 0;
      // Your search goes here.
      return distance;
   }

   public static void main(String[] arguments) throws IOException {
      int vertices = nextInt();
      int edges = nextInt();
      int source = nextInt();
      List<List<Edge>> graph = new ArrayList<>();
      for (int vertex = 0; vertex < vertices; ++vertex) {
         graph.add(new ArrayList<>());
      }
      for (int edge = 0; edge < edges; ++edge) {
         graph.get(nextInt()).add(new Edge(nextInt(), nextInt()));
      }
      StringBuilder line = new StringBuilder();
      for (long number : distances(graph, source)) {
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
