// Write homePoints(), then check it:
//
//     javac Inroads.java && cross-check inroads -- java Inroads

import java.io.*;
import java.util.*;

public class Inroads {
   /**
    * What one home scores in a turn: 15 if it reaches the library, 10 for each
    * store at most two roads away, and 420 / n, rounded down, if its nearest
    * medical location takes time n.
    *
    * improved.get(a).get(b) is the time from a to b, and from b to a. Every
    * location is a key. A name starts with R for a home, S for a store, M for
    * medical care or L for the library.
    */
   static int homePoints(Map<String, Map<String, Integer>> improved,
                         String home) {
      int points = 0;
      // Your search goes here.
      return points;
   }

   public static void main(String[] arguments) throws IOException {
      Map<String, Map<String, Integer>> all = new HashMap<>();
      Map<String, Map<String, Integer>> improved = new HashMap<>();
      Scanner map = new Scanner(new File(arguments[arguments.length - 1]));
      for (String kind = map.next(); !kind.equals("end"); kind = map.next()) {
         String one = map.next();
         String other = map.next();
         String time = map.next();
         if (kind.equals("vertex")) {
            all.put(one, new HashMap<>());
            improved.put(one, new HashMap<>());
         } else {
            all.get(one).put(other, Integer.parseInt(time));
            all.get(other).put(one, Integer.parseInt(time));
         }
      }
      long total = 0;
      for (Scanner moves = new Scanner(System.in); moves.hasNext();) {
         String one = moves.next();
         String other = moves.next();
         // A road that is already improved takes no turn.
         if (!improved.get(one).containsKey(other)) {
            improved.get(one).put(other, all.get(one).get(other));
            improved.get(other).put(one, all.get(one).get(other));
            for (String name : improved.keySet()) {
               total += name.startsWith("R") ? homePoints(improved, name) : 0;
            }
         }
         System.out.println(total);
      }
   }
}
