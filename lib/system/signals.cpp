#include <system/signals.hpp>

#include <system/descriptor_buffer.hpp>

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <climits>
#include <csignal>
#include <cstdio>

namespace graphplay::system {
namespace {

constexpr std::size_t most_temporary_names = 32;

/// Static storage, which a signal handler can read at any moment.
struct NameSlot {
   std::atomic<bool> taken;
   std::atomic<bool> filled;
   std::array<char, PATH_MAX> path;
};

std::array<NameSlot, most_temporary_names> name_slots;
std::atomic<bool> interrupt_only_stops;
std::atomic<bool> interrupted;
std::atomic<std::chrono::steady_clock::time_point> first_interrupt;

/// One interrupt can arrive twice: `timeout` signals a program and then its
/// group. So only one that comes a while after the first is a second.
bool is_first_interrupt() {
   constexpr std::chrono::milliseconds echo_time{500};
   const auto now = std::chrono::steady_clock::now();
   std::chrono::steady_clock::time_point first{};
   const bool is_first = first_interrupt.compare_exchange_strong(first, now);
   interrupted = true;
   return is_first || now - first < echo_time;
}

void on_ending_signal(int number) {
   if (number == SIGINT && interrupt_only_stops && is_first_interrupt()) {
      return;
   }
   for (const NameSlot& slot : name_slots) {
      if (slot.filled) {
         unlink(slot.path.data());
      }
   }
   std::signal(number, SIG_DFL);
   std::raise(number);
}

} // namespace

void handle_signals() {
   std::signal(SIGPIPE, SIG_IGN);
   std::signal(SIGXFSZ, SIG_IGN);
   std::signal(SIGCHLD, SIG_DFL); // If ignored, dot's status would be lost.
   for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
      if (std::signal(number, on_ending_signal) == SIG_IGN) {
         std::signal(number, SIG_IGN); // As under nohup.
      }
   }
}

const std::atomic<bool>& stop_on_interrupt() {
   interrupt_only_stops = true;
   std::signal(SIGINT, on_ending_signal);
   return interrupted;
}

bool was_interrupted() {
   return interrupted;
}

void end_by_interrupt() {
   interrupt_only_stops = false;
   std::raise(SIGINT);
}

TemporaryName::TemporaryName(const std::string& folder) {
   const std::string stem =
      fmt::format("{}/.graphplay-{}-{:x}-", folder, getpid(),
                  std::chrono::steady_clock::now().time_since_epoch().count());
   if (stem.size() + std::to_string(most_temporary_names).size() >= PATH_MAX) {
      fail_to_write(folder, ENAMETOOLONG);
   }
   while (name_slots[slot_].taken.exchange(true)) {
      if (++slot_ == name_slots.size()) {
         fail_to_write(folder, EMFILE);
      }
   }
   std::snprintf(name_slots[slot_].path.data(), PATH_MAX, "%s%zu", stem.c_str(),
                 slot_);
   name_slots[slot_].filled = true;
}

TemporaryName::~TemporaryName() {
   unlink(path());
   name_slots[slot_].filled = false;
   name_slots[slot_].taken = false;
}

const char* TemporaryName::path() const {
   return name_slots[slot_].path.data();
}

} // namespace graphplay::system
