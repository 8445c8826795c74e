Console.WriteLine(Console.ReadLine().Split().Sum(int.Parse));
