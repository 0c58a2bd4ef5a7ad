# A game of someone else's, which knows Kagari only as an installed package. .ci/install gives it a main.cpp.
cmake_minimum_required(VERSION 3.22)
project(Game CXX)

find_package(Kagari 0.1 REQUIRED)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE Kagari::Kagari)
