section-input = Входные данные
section-output = Выходные данные
section-notes = Примечание
section-scoring = Система оценки
section-constraints = Ограничения
