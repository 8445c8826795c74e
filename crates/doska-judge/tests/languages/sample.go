import "syscall"

func walk(n int64) int {
	if n == 0 {
		return 0
	}
	return walk(n-1) + 1
}

func probeAll(mode int, big int64, half float64, flag bool, letter byte, text string, nums []int, words []string, grid [][]byte) []string {
	var refusal error
	switch mode {
	case 0:
		sort.Ints(nums)
		return []string{fmt.Sprint(big + 1), fmt.Sprint(half * 4), strconv.Itoa(nums[0] + nums[1]),
			map[bool]string{true: "y"}[flag], string(letter), text, words[1], string(grid[1][:1])}
	case 1:
		list := struct{ depth int }{walk(big)}
		return []string{fmt.Sprint(list.depth)}
	case 2:
		return []string{fmt.Sprint(nums[big])} // crash
	case 3:
		_, refusal = os.ReadFile(text)
	case 4:
		_, refusal = os.StartProcess("/bin/true", nil, &os.ProcAttr{})
	case 5:
		socket, _ := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
		refusal = syscall.Connect(socket, &syscall.SockaddrInet4{Port: int(big), Addr: [4]byte{127, 0, 0, 1}})
	}
	if refusal != nil {
		return []string{"refused"}
	}
	return []string{"done"}
}

func mark(grid [][]byte, letter byte) {
	grid[0][1] = letter
}

func pairs(nums []int) (all [][]int) {
	for _, it := range nums {
		all = append(all, []int{it, -it})
	}
	return
}
