// Write home_points(), then check it:
//
//     g++ -std=c++17 -O2 inroads.cpp && cross-check inroads -- ./a.out

#include <fstream>
#include <iostream>
#include <map>
#include <string>

/// roads.at(a).at(b) is the time from a to b, and from b to a. A name starts
/// with R for a home, S for a store, M for medical care or L for the library.
using Roads = std::map<std::string, std::map<std::string, int>>;

/// What one home scores in a turn: 15 if it reaches the library, 10 for each
/// store at most two roads away, and 420 / n, rounded down, if its nearest
/// medical location takes time n. Every location is a key of `improved`.
int home_points(const Roads& improved, const std::string& home) {
   int points = 0;
   // Your search goes here.
   return points;
}

int main(int argc, char** argv) {
   std::ifstream map(argv[argc - 1]);
   Roads all;
   Roads improved;
   std::string one;
   std::string other;
   for (std::string record; map >> record && record != "end";) {
      if (record == "vertex") {
         double x = 0;
         double y = 0;
         map >> one >> x >> y;
         improved[one] = {};
      } else {
         int time = 0;
         map >> one >> other >> time;
         all[one][other] = all[other][one] = time;
      }
   }
   long long total = 0;
   while (std::cin >> one >> other) {
      // A road that is already improved takes no turn.
      if (improved[one].count(other) == 0) {
         improved[one][other] = improved[other][one] = all[one][other];
         for (const auto& [name, roads] : improved) {
            total += name[0] == 'R' ? home_points(improved, name) : 0;
         }
      }
      std::cout << total << '\n';
   }
}
