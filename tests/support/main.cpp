#define BOOST_TEST_MODULE graphplay
#include <boost/test/unit_test.hpp>
