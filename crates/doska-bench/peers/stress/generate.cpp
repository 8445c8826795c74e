#include <iostream>
#include <random>
#include <string>

int main(int, char** arguments) {
    std::mt19937 random(std::stoi(arguments[1]));
    int n = random() % 20 + 1;
    std::cout << n << '\n';
    while (n--) std::cout << int(random() % 201) - 100 << " \n"[n == 0];
}
