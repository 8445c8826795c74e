public class Сумма {
    public static void main(String[] args) {
        System.out.println(new Scanner(System.in).tokens().mapToInt(Integer::parseInt).sum());
    }
}
