<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>playground</name>
    <message>
        <source>Every point must have the stated number of coordinates.</source>
        <extracomment>files/documents.py</extracomment>
        <translation>모든 점은 명시된 개수의 좌표를 가져야 합니다.</translation>
    </message>
    <message>
        <source>The classes and held-out rows do not match the points.</source>
        <extracomment>files/documents.py</extracomment>
        <translation>클래스와 시험용 행이 점과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>A file holds at most {limit} points.</source>
        <extracomment>files/documents.py</extracomment>
        <translation>파일 하나에는 점을 {limit}개까지 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>This JSON file is not a PRML Playground scene or lesson.</source>
        <extracomment>files/documents.py</extracomment>
        <translation>이 JSON 파일은 PRML Playground의 장면이나 수업이 아닙니다.</translation>
    </message>
    <message>
        <source>This file is from a newer PRML Playground (format {version}). Update to open it.</source>
        <extracomment>files/documents.py</extracomment>
        <translation>더 새로운 PRML Playground에서 만든 파일입니다(형식 {version}). 열려면 업데이트하세요.</translation>
    </message>
    <message>
        <source>It must hold either one scene or one lesson.</source>
        <extracomment>files/documents.py</extracomment>
        <translation>장면 하나 또는 수업 하나가 들어 있어야 합니다.</translation>
    </message>
    <message>
        <source>The file is damaged: it is nested too deeply.</source>
        <extracomment>files/documents.py</extracomment>
        <translation>파일이 손상되었습니다: 너무 깊이 중첩되어 있습니다.</translation>
    </message>
    <message>
        <source>The file is damaged: {cause}</source>
        <extracomment>files/documents.py</extracomment>
        <translation>파일이 손상되었습니다: {cause}</translation>
    </message>
    <message>
        <source>This fit has no weights to export.</source>
        <extracomment>files/exports.py</extracomment>
        <translation>이 적합에는 내보낼 가중치가 없습니다.</translation>
    </message>
    <message>
        <source>This fit has no multipliers to export.</source>
        <extracomment>files/exports.py</extracomment>
        <translation>이 적합에는 내보낼 승수가 없습니다.</translation>
    </message>
    <message>
        <source>Linear basis function models (§3.1)</source>
        <extracomment>files/bundled.py</extracomment>
        <translation>선형 기저 함수 모델 (§3.1)</translation>
    </message>
    <message>
        <source>Maximum margin classifiers (§7.1)</source>
        <extracomment>files/bundled.py</extracomment>
        <translation>최대 마진 분류기 (§7.1)</translation>
    </message>
    <message>
        <source>{n} row has a missing value and was left out.</source>
        <extracomment>files/opening.py</extracomment>
        <translation>값이 빠진 {n}개 행을 제외했습니다.</translation>
    </message>
    <message>
        <source>{n} rows have missing values and were left out.</source>
        <extracomment>files/opening.py</extracomment>
        <translation>값이 빠진 {n}개 행을 제외했습니다.</translation>
    </message>
    <message>
        <source>Lines: {lines}.</source>
        <extracomment>files/opening.py</extracomment>
        <translation>줄 번호: {lines}.</translation>
    </message>
    <message>
        <source>“{name}” could not be saved: {cause}. Any earlier file is unchanged.</source>
        <extracomment>files/saving.py</extracomment>
        <translation>“{name}”을(를) 저장하지 못했습니다: {cause}. 기존 파일은 그대로입니다.</translation>
    </message>
    <message>
        <source>The file is a damaged workbook, or an archive that is not .xlsx.</source>
        <extracomment>files/tables/archive.py</extracomment>
        <translation>손상된 통합 문서이거나 .xlsx가 아닌 압축 파일입니다.</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of {limit} MB.</source>
        <extracomment>files/tables/archive.py</extracomment>
        <translation>통합 문서의 압축을 풀면 한도인 {limit} MB를 넘습니다.</translation>
    </message>
    <message>
        <source>There is no column “{column}”. The columns are {names}.</source>
        <extracomment>files/tables/choice.py</extracomment>
        <translation>“{column}” 열이 없습니다. 있는 열: {names}.</translation>
    </message>
    <message>
        <source>Column “{column}” is chosen twice.</source>
        <extracomment>files/tables/choice.py</extracomment>
        <translation>“{column}” 열을 두 번 골랐습니다.</translation>
    </message>
    <message>
        <source>An SVM needs one or two input columns and one column of labels.</source>
        <extracomment>files/tables/choice.py</extracomment>
        <translation>SVM에는 입력 열 한두 개와 레이블 열 하나가 필요합니다.</translation>
    </message>
    <message>
        <source>Regression needs one input column and from one to {limit} target columns.</source>
        <extracomment>files/tables/choice.py</extracomment>
        <translation>회귀에는 입력 열 하나와 1~{limit}개의 표적 열이 필요합니다.</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” in column “{column}” must be 0, 1, true or false.</source>
        <extracomment>files/tables/dataset.py</extracomment>
        <translation>{line}번째 줄: “{column}” 열의 “{value}”은(는) 0, 1, true, false 중 하나여야 합니다.</translation>
    </message>
    <message>
        <source>No row has a value in each of the columns {names}.</source>
        <extracomment>files/tables/dataset.py</extracomment>
        <translation>{names} 열 모두에 값이 있는 행이 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: a quotation mark is not closed. Close it or remove it.</source>
        <extracomment>files/tables/delimited.py</extracomment>
        <translation>{line}번째 줄: 따옴표가 닫히지 않았습니다. 닫거나 지우세요.</translation>
    </message>
    <message>
        <source>It is unclear what separates the columns. Add a first line such as “sep=;”.</source>
        <extracomment>files/tables/delimited.py</extracomment>
        <translation>열 구분자가 분명하지 않습니다. 첫 줄에 “sep=;”처럼 적어 주세요.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <extracomment>files/tables/delimited.py</extracomment>
        <translation>파일이 비어 있습니다.</translation>
    </message>
    <message>
        <source>Line {line} is too long to be a row of a table.</source>
        <extracomment>files/tables/delimited.py</extracomment>
        <translation>{line}번째 줄은 표의 한 행이라기에는 너무 깁니다.</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” in column “{column}” is a seventh class, and six is the limit. Correct it or choose another column of labels.</source>
        <extracomment>files/tables/labels.py</extracomment>
        <translation>{line}번째 줄: “{column}” 열의 “{value}”은(는) 일곱 번째 클래스인데, 한도는 여섯 개입니다. 값을 고치거나 다른 레이블 열을 고르세요.</translation>
    </message>
    <message>
        <source>not {label}</source>
        <extracomment>files/tables/labels.py</extracomment>
        <translation>{label} 아님</translation>
    </message>
    <message>
        <source>Line {line} has {cells} values where {expected} are expected. Write NA for a gap, and put quotation marks round a value that holds the separator.</source>
        <extracomment>files/tables/layout.py</extracomment>
        <translation>{line}번째 줄에는 값이 {expected}개 있어야 하는데 {cells}개 있습니다. 빈칸에는 NA를 쓰고, 구분자가 든 값은 따옴표로 감싸세요.</translation>
    </message>
    <message>
        <source>Only one column was found. A table needs at least an input and a target.</source>
        <extracomment>files/tables/layout.py</extracomment>
        <translation>열이 하나뿐입니다. 표에는 적어도 입력과 표적이 있어야 합니다.</translation>
    </message>
    <message>
        <source>No rows of numbers were found.</source>
        <extracomment>files/tables/arff.py</extracomment>
        <translation>숫자로 된 행을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Line {line} was read as the names of the columns.</source>
        <extracomment>files/tables/layout.py</extracomment>
        <translation>{line}번째 줄을 열 이름으로 읽었습니다.</translation>
    </message>
    <message>
        <source>The header is one name short, so the first column names the rows.</source>
        <extracomment>files/tables/layout.py</extracomment>
        <translation>머리글의 이름이 하나 모자라서 첫 열을 행 이름으로 보았습니다.</translation>
    </message>
    <message>
        <source>Line {line} is not data and was passed over.</source>
        <extracomment>files/tables/layout.py</extracomment>
        <translation>{line}번째 줄은 데이터가 아니어서 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>Lines {lines} are not data and were passed over.</source>
        <extracomment>files/tables/layout.py</extracomment>
        <translation>{lines}번째 줄은 데이터가 아니어서 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>Line {line} does not begin with a label.</source>
        <extracomment>files/tables/libsvm.py</extracomment>
        <translation>{line}번째 줄이 레이블로 시작하지 않습니다.</translation>
    </message>
    <message>
        <source>Line {line} gives feature {index} twice.</source>
        <extracomment>files/tables/libsvm.py</extracomment>
        <translation>{line}번째 줄에 {index}번 특징이 두 번 나옵니다.</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” is not of the form index:value.</source>
        <extracomment>files/tables/libsvm.py</extracomment>
        <translation>{line}번째 줄: “{value}”은(는) 번호:값 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>The table has more than {limit} rows.</source>
        <extracomment>files/tables/limits.py</extracomment>
        <translation>표의 행이 {limit}개를 넘습니다.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit} MB.</source>
        <extracomment>files/reading.py</extracomment>
        <translation>파일이 한도인 {limit} MB보다 큽니다.</translation>
    </message>
    <message>
        <source>The table has more than {limit} columns.</source>
        <extracomment>files/tables/limits.py</extracomment>
        <translation>표의 열이 {limit}개를 넘습니다.</translation>
    </message>
    <message>
        <source>The table has more than {limit} cells. Remove the columns that you do not need.</source>
        <extracomment>files/tables/limits.py</extracomment>
        <translation>표의 셀이 {limit}개를 넘습니다. 필요 없는 열을 지우세요.</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” in column “{column}” is not a number. Write it in the form -1234.5, or leave it empty.</source>
        <extracomment>files/tables/numbers.py</extracomment>
        <translation>{line}번째 줄: “{column}” 열의 “{value}”은(는) 숫자가 아닙니다. -1234.5 형식으로 쓰거나 비워 두세요.</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” in column “{column}” could be thousands or a decimal. Remove the thousands separators, or give the decimals a fourth digit.</source>
        <extracomment>files/tables/numbers.py</extracomment>
        <translation>{line}번째 줄: “{column}” 열의 “{value}”은(는) 천 단위인지 소수인지 알 수 없습니다. 천 단위 구분자를 없애거나 소수 넷째 자리까지 쓰세요.</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” in column “{column}” has a different decimal mark from the rest. Use either points or commas.</source>
        <extracomment>files/tables/numbers.py</extracomment>
        <translation>{line}번째 줄: “{column}” 열의 “{value}”은(는) 나머지 값과 소수점 기호가 다릅니다. 마침표나 쉼표 중 하나만 쓰세요.</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” in column “{column}” has a different unit from the rest. Write the numbers without units.</source>
        <extracomment>files/tables/numbers.py</extracomment>
        <translation>{line}번째 줄: “{column}” 열의 “{value}”은(는) 나머지 값과 단위가 다릅니다. 단위 없이 숫자만 쓰세요.</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” in column “{column}” is too large. Values must be finite and at most 1e100 in size.</source>
        <extracomment>files/tables/numbers.py</extracomment>
        <translation>{line}번째 줄: “{column}” 열의 “{value}”은(는) 너무 큽니다. 값은 유한하고 크기가 1e100 이하여야 합니다.</translation>
    </message>
    <message>
        <source>This workbook is in the old .xls format or has a password. Save it as plain .xlsx.</source>
        <extracomment>files/tables/source.py</extracomment>
        <translation>예전 .xls 형식이거나 암호가 걸린 통합 문서입니다. 일반 .xlsx로 저장하세요.</translation>
    </message>
    <message>
        <source>The file is not text in a known encoding. Save it as CSV in UTF-8, or as .xlsx.</source>
        <extracomment>files/tables/source.py</extracomment>
        <translation>알려진 인코딩의 텍스트가 아닙니다. UTF-8 CSV나 .xlsx로 저장하세요.</translation>
    </message>
    <message>
        <source>“{name}” is a folder, not a file.</source>
        <extracomment>files/reading.py</extracomment>
        <translation>“{name}”은(는) 파일이 아니라 폴더입니다.</translation>
    </message>
    <message>
        <source>“{name}” is not a regular file.</source>
        <extracomment>files/reading.py</extracomment>
        <translation>“{name}”은(는) 일반 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>The file “{name}” does not exist.</source>
        <extracomment>files/reading.py</extracomment>
        <translation>“{name}” 파일이 없습니다.</translation>
    </message>
    <message>
        <source>You do not have permission to read “{name}”.</source>
        <extracomment>files/reading.py</extracomment>
        <translation>“{name}”을(를) 읽을 권한이 없습니다.</translation>
    </message>
    <message>
        <source>“{name}” cannot be read: {cause}.</source>
        <extracomment>files/reading.py</extracomment>
        <translation>“{name}”을(를) 읽을 수 없습니다: {cause}.</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <extracomment>files/tables/table.py</extracomment>
        <translation>{number}열</translation>
    </message>
    <message>
        <source>The workbook has several sheets, and “{sheet}” was read.</source>
        <extracomment>files/tables/workbook.py</extracomment>
        <translation>통합 문서에 시트가 여러 개 있어 “{sheet}” 시트를 읽었습니다.</translation>
    </message>
    <message>
        <source>Sheet “{sheet}” is too large: its cells reach row {row} and column {column}. Delete stray cells, or copy the table to a new workbook.</source>
        <extracomment>files/tables/workbook.py</extracomment>
        <translation>“{sheet}” 시트가 너무 큽니다. 셀이 {row}행 {column}열까지 있습니다. 동떨어진 셀을 지우거나 표를 새 통합 문서에 복사하세요.</translation>
    </message>
    <message>
        <source>Use least squares</source>
        <extracomment>panels/needs.py</extracomment>
        <translation>최소 제곱 사용</translation>
    </message>
    <message>
        <source>Use the Bayesian method</source>
        <extracomment>panels/needs.py</extracomment>
        <translation>베이지안 방법 사용</translation>
    </message>
    <message>
        <source>This panel needs a fit on the canvas.</source>
        <extracomment>panels/needs.py</extracomment>
        <translation>이 패널에는 캔버스의 적합 결과가 필요합니다.</translation>
    </message>
    <message>
        <source>This panel is about another method.</source>
        <extracomment>panels/needs.py</extracomment>
        <translation>이 패널은 다른 방법을 다룹니다.</translation>
    </message>
    <message>
        <source>This panel needs points of two classes.</source>
        <extracomment>panels/needs.py</extracomment>
        <translation>이 패널에는 두 클래스의 점이 필요합니다.</translation>
    </message>
    <message>
        <source>Keep the first two classes</source>
        <extracomment>panels/needs.py</extracomment>
        <translation>처음 두 클래스만 남기기</translation>
    </message>
    <message>
        <source>This panel is about two classes.</source>
        <extracomment>panels/needs.py</extracomment>
        <translation>이 패널은 두 클래스를 다룹니다.</translation>
    </message>
    <message>
        <source>This could not be computed: {cause}</source>
        <extracomment>frames/frame.py</extracomment>
        <translation>계산하지 못했습니다: {cause}</translation>
    </message>
    <message>
        <source>support vector at C</source>
        <extracomment>graphics/layers.py</extracomment>
        <translation>aₙ = C인 서포트 벡터</translation>
    </message>
    <message>
        <source>support vector</source>
        <extracomment>graphics/layers.py</extracomment>
        <translation>서포트 벡터</translation>
    </message>
    <message>
        <source>held out</source>
        <extracomment>frames/canvas.py</extracomment>
        <translation>시험용</translation>
    </message>
    <message>
        <source>There is no panel “{key}”. The panels are {known}.</source>
        <extracomment>panels/__init__.py</extracomment>
        <translation>“{key}” 패널이 없습니다. 있는 패널: {known}.</translation>
    </message>
    <message>
        <source>Draw the terms wⱼφⱼ on the canvas</source>
        <extracomment>panels/regression/bases.py</extracomment>
        <translation>캔버스에 항 wⱼφⱼ 그리기</translation>
    </message>
    <message>
        <source>At every x, the heights of the thin curves add up to the fitted one.</source>
        <extracomment>panels/regression/bases.py</extracomment>
        <translation>어느 x에서나 가는 곡선들의 높이를 더하면 적합 곡선이 됩니다.</translation>
    </message>
    <message>
        <source>The φⱼ stay fixed, and only their weights change: the model is linear in w, not in x.</source>
        <extracomment>panels/regression/bases.py</extracomment>
        <translation>φⱼ는 고정되고 가중치만 바뀝니다. 이 모델은 x가 아니라 w에 대해 선형입니다.</translation>
    </message>
    <message>
        <source>Basis functions</source>
        <extracomment>panels/regression/bases.py</extracomment>
        <translation>기저 함수</translation>
    </message>
    <message>
        <source>A spline is zero beyond a few knots, so each weight shapes one stretch of the curve.</source>
        <extracomment>panels/regression/bases.py</extracomment>
        <translation>스플라인은 매듭 몇 개를 벗어나면 0이므로, 각 가중치는 곡선의 한 구간만 바꿉니다.</translation>
    </message>
    <message>
        <source>tanh of width 2s spans the same curves as sigmoids of width s: only w changes.</source>
        <extracomment>panels/regression/bases.py</extracomment>
        <translation>폭이 2s인 tanh와 폭이 s인 시그모이드는 같은 곡선들을 만듭니다. w만 달라집니다.</translation>
    </message>
    <message>
        <source>knot</source>
        <extracomment>panels/regression/bases.py</extracomment>
        <translation>매듭</translation>
    </message>
    <message>
        <source>centre μⱼ</source>
        <extracomment>panels/regression/bases.py</extracomment>
        <translation>중심 μⱼ</translation>
    </message>
    <message>
        <source>Sigmoid and tanh need different weights for one curve, so a penalty parts them.</source>
        <extracomment>panels/regression/bases.py</extracomment>
        <translation>같은 곡선이라도 시그모이드와 tanh의 가중치는 다르므로, 벌점을 주면 둘이 갈라집니다.</translation>
    </message>
    <message>
        <source>tanh, width 2s</source>
        <extracomment>panels/regression/bases.py</extracomment>
        <translation>tanh, 폭 2s</translation>
    </message>
    <message>
        <source>sigmoid, width s/2</source>
        <extracomment>panels/regression/bases.py</extracomment>
        <translation>시그모이드, 폭 s/2</translation>
    </message>
    <message>
        <source>Switch to tanh</source>
        <extracomment>panels/regression/bases.py</extracomment>
        <translation>tanh로 바꾸기</translation>
    </message>
    <message>
        <source>Switch to sigmoid</source>
        <extracomment>panels/regression/bases.py</extracomment>
        <translation>시그모이드로 바꾸기</translation>
    </message>
    <message>
        <source>largest gap</source>
        <extracomment>panels/regression/bases.py</extracomment>
        <translation>최대 차이</translation>
    </message>
    <message>
        <source>Data sets</source>
        <extracomment>panels/regression/bias_variance.py</extracomment>
        <translation>데이터 집합</translation>
    </message>
    <message>
        <source>How many data sets of the same size are drawn and fitted.</source>
        <extracomment>panels/regression/bias_variance.py</extracomment>
        <translation>같은 크기의 데이터 집합을 몇 개 뽑아 적합할지 정합니다.</translation>
    </message>
    <message>
        <source>{part} of the {whole} fits</source>
        <extracomment>panels/regression/bias_variance.py</extracomment>
        <translation>적합 {whole}개 중 {part}개</translation>
    </message>
    <message>
        <source>Drag the marker: a larger λ makes the fits agree, but their mean leaves the true curve. Test error ≈ bias² + variance + noise.</source>
        <extracomment>panels/regression/bias_variance.py</extracomment>
        <translation>표지를 끌어 보세요. λ가 크면 적합들은 서로 비슷해지지만 그 평균은 참 곡선에서 멀어집니다. 시험 오차 ≈ 편향² + 분산 + 노이즈.</translation>
    </message>
    <message>
        <source>Bias and variance</source>
        <extracomment>panels/regression/bias_variance.py</extracomment>
        <translation>편향과 분산</translation>
    </message>
    <message>
        <source>squared error</source>
        <extracomment>panels/regression/bias_variance.py</extracomment>
        <translation>제곱 오차</translation>
    </message>
    <message>
        <source>Bias and variance need the true curve and many data sets, which only a sample has.</source>
        <extracomment>panels/needs.py</extracomment>
        <translation>편향과 분산에는 참 곡선과 많은 데이터 집합이 필요한데, 이는 표본에만 있습니다.</translation>
    </message>
    <message>
        <source>bias²</source>
        <extracomment>panels/regression/bias_variance.py</extracomment>
        <translation>편향²</translation>
    </message>
    <message>
        <source>variance</source>
        <extracomment>panels/regression/bias_variance.py</extracomment>
        <translation>분산</translation>
    </message>
    <message>
        <source>noise</source>
        <extracomment>panels/regression/bias_variance.py</extracomment>
        <translation>노이즈</translation>
    </message>
    <message>
        <source>test error</source>
        <extracomment>panels/regression/bias_variance.py</extracomment>
        <translation>시험 오차</translation>
    </message>
    <message>
        <source>data sets</source>
        <extracomment>panels/regression/bias_variance.py</extracomment>
        <translation>데이터 집합</translation>
    </message>
    <message>
        <source>At this λ some of the data sets have no exact fit.</source>
        <extracomment>panels/regression/bias_variance.py</extracomment>
        <translation>이 λ에서는 정확한 적합이 없는 데이터 집합이 있습니다.</translation>
    </message>
    <message>
        <source>Outliers pull one way, so the true curve is not the mean of t: here bias², variance and noise do not add up to the test error.</source>
        <extracomment>panels/regression/bias_variance.py</extracomment>
        <translation>이상점이 한쪽으로 당기므로 참 곡선은 t의 평균이 아닙니다. 여기서는 편향², 분산, 노이즈의 합이 시험 오차와 다릅니다.</translation>
    </message>
    <message>
        <source>sum</source>
        <extracomment>panels/regression/bias_variance.py</extracomment>
        <translation>합</translation>
    </message>
    <message>
        <source>true curve</source>
        <extracomment>frames/canvas.py</extracomment>
        <translation>참 곡선</translation>
    </message>
    <message>
        <source>their mean</source>
        <extracomment>panels/regression/bias_variance.py</extracomment>
        <translation>그 평균</translation>
    </message>
    <message>
        <source>Replace the points with a sample</source>
        <extracomment>panels/needs.py</extracomment>
        <translation>점을 표본으로 바꾸기</translation>
    </message>
    <message>
        <source>The index j of the weight on this axis. Past the last, the last is used.</source>
        <extracomment>panels/parts/error_surface.py</extracomment>
        <translation>이 축에 놓을 가중치의 번호 j입니다. 마지막을 넘으면 마지막 것을 씁니다.</translation>
    </message>
    <message>
        <source>Across</source>
        <extracomment>panels/parts/error_surface.py</extracomment>
        <translation>가로축</translation>
    </message>
    <message>
        <source>Up</source>
        <extracomment>panels/parts/error_surface.py</extracomment>
        <translation>세로축</translation>
    </message>
    <message>
        <source>Fit a straight line</source>
        <extracomment>panels/parts/error_surface.py</extracomment>
        <translation>직선 적합하기</translation>
    </message>
    <message>
        <source>This picture needs two weights.</source>
        <extracomment>panels/parts/error_surface.py</extracomment>
        <translation>이 그림에는 가중치가 두 개 필요합니다.</translation>
    </message>
    <message>
        <source>Click either plot: a freer model fits the training points better, but in the end it predicts new ones worse.</source>
        <extracomment>panels/regression/overfitting.py</extracomment>
        <translation>그래프를 클릭해 보세요. 자유로운 모델일수록 훈련 점에는 잘 맞지만, 결국 새 점은 더 못 맞힙니다.</translation>
    </message>
    <message>
        <source>Over-fitting</source>
        <extracomment>panels/regression/overfitting.py</extracomment>
        <translation>과적합</translation>
    </message>
    <message>
        <source>cross-validation</source>
        <extracomment>panels/regression/overfitting.py</extracomment>
        <translation>교차 검증</translation>
    </message>
    <message>
        <source>Pick λ by cross-validation</source>
        <extracomment>panels/regression/overfitting.py</extracomment>
        <translation>교차 검증으로 λ 고르기</translation>
    </message>
    <message>
        <source>Cross-validation needs at least two points.</source>
        <extracomment>panels/regression/overfitting.py</extracomment>
        <translation>교차 검증에는 점이 두 개 이상 필요합니다.</translation>
    </message>
    <message>
        <source>test (held-out points)</source>
        <extracomment>panels/regression/overfitting.py</extracomment>
        <translation>시험 (시험용 점)</translation>
    </message>
    <message>
        <source>test (fresh points)</source>
        <extracomment>panels/regression/overfitting.py</extracomment>
        <translation>시험 (새로 뽑은 점)</translation>
    </message>
    <message>
        <source>training E_RMS</source>
        <extracomment>panels/regression/overfitting.py</extracomment>
        <translation>훈련 E_RMS</translation>
    </message>
    <message>
        <source>best ln λ</source>
        <extracomment>panels/regression/overfitting.py</extracomment>
        <translation>최적 ln λ</translation>
    </message>
    <message>
        <source>training</source>
        <extracomment>panels/regression/overfitting.py</extracomment>
        <translation>훈련</translation>
    </message>
    <message>
        <source>test E_RMS</source>
        <extracomment>panels/regression/overfitting.py</extracomment>
        <translation>시험 E_RMS</translation>
    </message>
    <message>
        <source>validation E_RMS</source>
        <extracomment>panels/regression/overfitting.py</extracomment>
        <translation>검증 E_RMS</translation>
    </message>
    <message>
        <source>Compress large weights</source>
        <extracomment>panels/regression/paths.py</extracomment>
        <translation>큰 가중치 압축하기</translation>
    </message>
    <message>
        <source>The scale is linear near zero and logarithmic far from it.</source>
        <extracomment>panels/regression/paths.py</extracomment>
        <translation>눈금이 0 근처에서는 선형이고 멀리서는 로그입니다.</translation>
    </message>
    <message>
        <source>With q &lt; 1 the weights jump to exactly zero, as another optimum takes the lead.</source>
        <extracomment>panels/regression/paths.py</extracomment>
        <translation>q &lt; 1이면 다른 최적해가 앞서는 순간 가중치가 정확히 0으로 뜁니다.</translation>
    </message>
    <message>
        <source>Weight paths</source>
        <extracomment>panels/regression/paths.py</extracomment>
        <translation>가중치 경로</translation>
    </message>
    <message>
        <source>Drag the marker to the right: the lasso sets one weight after another to zero.</source>
        <extracomment>panels/regression/paths.py</extracomment>
        <translation>표지를 오른쪽으로 끌어 보세요. 라쏘는 가중치를 하나씩 0으로 만듭니다.</translation>
    </message>
    <message>
        <source>exact zeros</source>
        <extracomment>panels/regression/paths.py</extracomment>
        <translation>정확한 0</translation>
    </message>
    <message>
        <source>{part} of {whole}</source>
        <extracomment>panels/regression/evidence.py</extracomment>
        <translation>{whole} 중 {part}</translation>
    </message>
    <message>
        <source>Use ridge, q = 2</source>
        <extracomment>panels/parts/penalties.py</extracomment>
        <translation>릿지 사용, q = 2</translation>
    </message>
    <message>
        <source>Use the lasso, q = 1</source>
        <extracomment>panels/parts/penalties.py</extracomment>
        <translation>라쏘 사용, q = 1</translation>
    </message>
    <message>
        <source>nowhere</source>
        <extracomment>panels/regression/paths.py</extracomment>
        <translation>없음</translation>
    </message>
    <message>
        <source>off</source>
        <extracomment>panels/parts/sweeps.py</extracomment>
        <translation>끔</translation>
    </message>
    <message>
        <source>degree</source>
        <extracomment>panels/parts/sweeps.py</extracomment>
        <translation>차수</translation>
    </message>
    <message>
        <source>number of bases</source>
        <extracomment>panels/parts/sweeps.py</extracomment>
        <translation>기저 개수</translation>
    </message>
    <message>
        <source>ε-tube</source>
        <extracomment>methods/svr.py</extracomment>
        <translation>ε-튜브</translation>
    </message>
    <message>
        <source>held-out E_RMS = {value}</source>
        <extracomment>solutions/regression.py</extracomment>
        <translation>시험용 점의 E_RMS = {value}</translation>
    </message>
    <message>
        <source>{n} support vector</source>
        <extracomment>solutions/classification.py</extracomment>
        <translation>서포트 벡터 {n}개</translation>
    </message>
    <message>
        <source>{n} support vectors</source>
        <extracomment>solutions/classification.py</extracomment>
        <translation>서포트 벡터 {n}개</translation>
    </message>
    <message>
        <source>ln evidence = {value}</source>
        <extracomment>solutions/solution.py</extracomment>
        <translation>ln 증거 = {value}</translation>
    </message>
    <message>
        <source>pinned</source>
        <extracomment>frames/canvas.py</extracomment>
        <translation>고정한 적합</translation>
    </message>
    <message>
        <source>underdetermined (rank {rank} of {size}): smallest w shown</source>
        <extracomment>methods/least_squares.py</extracomment>
        <translation>해가 여럿임(랭크 {rank}/{size}): 가장 작은 w 표시</translation>
    </message>
    <message>
        <source>a local optimum</source>
        <extracomment>methods/least_squares.py</extracomment>
        <translation>국소 최적해</translation>
    </message>
    <message>
        <source>residual</source>
        <extracomment>solutions/regression.py</extracomment>
        <translation>잔차</translation>
    </message>
    <message>
        <source>{n} mistake</source>
        <extracomment>solutions/classification.py</extracomment>
        <translation>오분류 {n}개</translation>
    </message>
    <message>
        <source>{n} mistakes</source>
        <extracomment>solutions/classification.py</extracomment>
        <translation>오분류 {n}개</translation>
    </message>
    <message>
        <source>in conflict</source>
        <extracomment>solutions/classification.py</extracomment>
        <translation>충돌하는 점</translation>
    </message>
    <message>
        <source>margin {value}</source>
        <extracomment>methods/base/margin.py</extracomment>
        <translation>마진 {value}</translation>
    </message>
    <message>
        <source>{wrong} of {n} held out wrong</source>
        <extracomment>solutions/classification.py</extracomment>
        <translation>시험용 점 {n}개 중 {wrong}개 틀림</translation>
    </message>
    <message>
        <source>no clear winner</source>
        <extracomment>solutions/regions.py</extracomment>
        <translation>승자 없음</translation>
    </message>
    <message>
        <source>Each class must carry half of ν, so ν cannot exceed twice the smaller class&apos;s share of the points, about {limit} here.</source>
        <extracomment>methods/nu_svm.py</extracomment>
        <translation>각 클래스가 ν의 절반을 맡아야 하므로, ν는 작은 클래스 비율의 두 배를 넘을 수 없습니다. 여기서는 약 {limit}입니다.</translation>
    </message>
    <message>
        <source>Points {a} and {b} share a place but not a class.</source>
        <extracomment>solutions/classification.py</extracomment>
        <translation>{a}번 점과 {b}번 점은 위치가 같은데 클래스가 다릅니다.</translation>
    </message>
    <message>
        <source>Use the Gaussian kernel</source>
        <extracomment>methods/base/margin.py</extracomment>
        <translation>가우시안 커널 사용</translation>
    </message>
    <message>
        <source>Lower ν</source>
        <extracomment>methods/nu_svm.py</extracomment>
        <translation>ν 낮추기</translation>
    </message>
    <message>
        <source>Now add a point of another class: right-click, or choose the class above.</source>
        <extracomment>solutions/solution.py</extracomment>
        <translation>이제 다른 클래스의 점을 추가하세요. 오른쪽 클릭하거나 위에서 클래스를 고르면 됩니다.</translation>
    </message>
    <message>
        <source>If there is a margin, it is too thin for 64-bit numbers to resolve.</source>
        <extracomment>methods/c_svm.py</extracomment>
        <translation>마진이 있더라도 64비트 수로 구별하기에는 너무 얇습니다.</translation>
    </message>
    <message>
        <source>The exact fit needs more digits than 64-bit numbers have.</source>
        <extracomment>methods/base/verdict.py</extracomment>
        <translation>정확한 적합에는 64비트 수보다 많은 자릿수가 필요합니다.</translation>
    </message>
    <message>
        <source>The solver could not certify a fit for these settings.</source>
        <extracomment>methods/base/verdict.py</extracomment>
        <translation>이 설정에서는 풀이기가 적합을 보증하지 못했습니다.</translation>
    </message>
    <message>
        <source>No line separates these points.</source>
        <extracomment>methods/c_svm.py</extracomment>
        <translation>이 점들을 분리하는 직선은 없습니다.</translation>
    </message>
    <message>
        <source>No boundary of this kernel separates these points.</source>
        <extracomment>methods/c_svm.py</extracomment>
        <translation>이 커널의 어떤 경계도 이 점들을 분리하지 못합니다.</translation>
    </message>
    <message>
        <source>Use a soft margin</source>
        <extracomment>methods/c_svm.py</extracomment>
        <translation>소프트 마진 사용</translation>
    </message>
    <message>
        <source>Lower C</source>
        <extracomment>methods/c_svm.py</extracomment>
        <translation>C 낮추기</translation>
    </message>
    <message>
        <source>Every point is held out, so there is nothing to fit.</source>
        <extracomment>solutions/solution.py</extracomment>
        <translation>모든 점이 시험용이어서 적합할 것이 없습니다.</translation>
    </message>
    <message>
        <source>Click anywhere to add a point.</source>
        <extracomment>solutions/solution.py</extracomment>
        <translation>아무 곳이나 클릭해 점을 추가하세요.</translation>
    </message>
    <message>
        <source>Standardise the inputs</source>
        <extracomment>solutions/solution.py</extracomment>
        <translation>입력 표준화</translation>
    </message>
    <message>
        <source>Raise ν</source>
        <extracomment>methods/nu_svm.py</extracomment>
        <translation>ν 높이기</translation>
    </message>
    <message>
        <source>{name} must not hold NaN or infinity.</source>
        <extracomment>models/arrays.py</extracomment>
        <translation>{name}에는 NaN이나 무한대가 있으면 안 됩니다.</translation>
    </message>
    <message>
        <source>{name} must be an array of real numbers.</source>
        <extracomment>models/arrays.py</extracomment>
        <translation>{name}은(는) 실수 배열이어야 합니다.</translation>
    </message>
    <message>
        <source>{name} must be one of: {options}.</source>
        <extracomment>models/parameters.py</extracomment>
        <translation>{name}은(는) 다음 중 하나여야 합니다: {options}.</translation>
    </message>
    <message>
        <source>{name} must be {beyond} or a number from {low} to {high}, not {value}.</source>
        <extracomment>models/parameters.py</extracomment>
        <translation>{name}은(는) {beyond} 또는 {low}부터 {high}까지의 수여야 합니다. 입력값: {value}.</translation>
    </message>
    <message>
        <source>{name} must be a whole number from {low} to {high}, not {value}.</source>
        <extracomment>models/parameters.py</extracomment>
        <translation>{name}은(는) {low}부터 {high}까지의 정수여야 합니다. 입력값: {value}.</translation>
    </message>
    <message>
        <source>{name} must be a number from {low} to {high}, not {value}.</source>
        <extracomment>models/parameters.py</extracomment>
        <translation>{name}은(는) {low}부터 {high}까지의 수여야 합니다. 입력값: {value}.</translation>
    </message>
    <message>
        <source>{name} must be two numbers, the smaller first.</source>
        <extracomment>models/parameters.py</extracomment>
        <translation>{name}은(는) 두 수이고 작은 수가 먼저여야 합니다.</translation>
    </message>
    <message>
        <source>{name} must be true or false.</source>
        <extracomment>models/parameters.py</extracomment>
        <translation>{name}은(는) true 또는 false여야 합니다.</translation>
    </message>
    <message>
        <source>Degree</source>
        <extracomment>models/kernels/definitions.py</extracomment>
        <translation>차수</translation>
    </message>
    <message>
        <source>The highest power of x. There is one weight more than this.</source>
        <extracomment>models/regression/bases.py</extracomment>
        <translation>x의 최고 차수입니다. 가중치는 이보다 하나 많습니다.</translation>
    </message>
    <message>
        <source>The degree of each polynomial piece: 0 gives steps, 1 a broken line.</source>
        <extracomment>models/regression/bases.py</extracomment>
        <translation>각 다항식 조각의 차수입니다. 0이면 계단, 1이면 꺾은선입니다.</translation>
    </message>
    <message>
        <source>Number of bases</source>
        <extracomment>models/regression/bases.py</extracomment>
        <translation>기저 개수</translation>
    </message>
    <message>
        <source>How many basis functions there are, besides the constant one.</source>
        <extracomment>models/regression/bases.py</extracomment>
        <translation>상수 함수를 뺀 기저 함수의 개수입니다.</translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>models/kernels/definitions.py</extracomment>
        <translation>폭</translation>
    </message>
    <message>
        <source>The scale of each basis function. Unless set, it follows their spacing.</source>
        <extracomment>models/regression/bases.py</extracomment>
        <translation>각 기저 함수의 폭입니다. 정하지 않으면 간격을 따릅니다.</translation>
    </message>
    <message>
        <source>Span</source>
        <extracomment>models/regression/bases.py</extracomment>
        <translation>범위</translation>
    </message>
    <message>
        <source>Where the first and the last centre or knot lie.</source>
        <extracomment>models/regression/bases.py</extracomment>
        <translation>첫 번째와 마지막 중심 또는 매듭의 위치입니다.</translation>
    </message>
    <message>
        <source>Straight line</source>
        <extracomment>models/regression/bases.py</extracomment>
        <translation>직선</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <extracomment>models/kernels/definitions.py</extracomment>
        <translation>다항식</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <extracomment>models/kernels/definitions.py</extracomment>
        <translation>가우시안</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <extracomment>models/regression/bases.py</extracomment>
        <translation>시그모이드</translation>
    </message>
    <message>
        <source>Tanh</source>
        <extracomment>models/regression/bases.py</extracomment>
        <translation>tanh</translation>
    </message>
    <message>
        <source>Spline</source>
        <extracomment>models/regression/bases.py</extracomment>
        <translation>스플라인</translation>
    </message>
    <message>
        <source>{name} must be a list of numbers, one for each point.</source>
        <extracomment>models/regression/bases.py</extracomment>
        <translation>{name}은(는) 점마다 수가 하나씩 있는 목록이어야 합니다.</translation>
    </message>
    <message>
        <source>normals must have one row for each weight.</source>
        <extracomment>models/regression/bayesian.py</extracomment>
        <translation>normals에는 가중치마다 행이 하나씩 있어야 합니다.</translation>
    </message>
    <message>
        <source>Regularisation</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>정규화</translation>
    </message>
    <message>
        <source>How much large weights cost. Off gives maximum likelihood.</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>큰 가중치에 매기는 비용입니다. 끄면 최대 가능도가 됩니다.</translation>
    </message>
    <message>
        <source>Exponent</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>지수</translation>
    </message>
    <message>
        <source>The power of each weight in the penalty: 2 is ridge and 1 is the lasso.</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>벌점에서 각 가중치의 거듭제곱입니다. 2는 릿지, 1은 라쏘입니다.</translation>
    </message>
    <message>
        <source>Penalise the bias w₀</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>편향 w₀에도 벌점 주기</translation>
    </message>
    <message>
        <source>When this is off, the curve can move up and down at no cost.</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>끄면 곡선이 비용 없이 위아래로 움직일 수 있습니다.</translation>
    </message>
    <message>
        <source>Prior precision</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>사전 정밀도</translation>
    </message>
    <message>
        <source>How firmly the weights are believed to be small before any point is seen.</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>점을 보기 전에 가중치가 작다고 얼마나 굳게 믿는지 나타냅니다.</translation>
    </message>
    <message>
        <source>Noise precision</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>노이즈 정밀도</translation>
    </message>
    <message>
        <source>One over the variance of the noise on the targets.</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>표적값에 섞인 노이즈 분산의 역수입니다.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>학습률</translation>
    </message>
    <message>
        <source>How far each point moves the weights. Too large a rate diverges.</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>점 하나가 가중치를 움직이는 정도입니다. 너무 크면 발산합니다.</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>순서</translation>
    </message>
    <message>
        <source>The order in which the points are presented.</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>점을 제시하는 순서입니다.</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>단계</translation>
    </message>
    <message>
        <source>How many points have been presented, one at a time.</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>하나씩 제시한 점의 개수입니다.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>시드</translation>
    </message>
    <message>
        <source>The same seed gives the same random order.</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>시드가 같으면 무작위 순서도 같습니다.</translation>
    </message>
    <message>
        <source>As added</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>추가한 순서</translation>
    </message>
    <message>
        <source>Left to right</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>왼쪽에서 오른쪽으로</translation>
    </message>
    <message>
        <source>Shuffled for each pass</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>한 바퀴마다 섞기</translation>
    </message>
    <message>
        <source>Drawn at random</source>
        <extracomment>models/regression/declarations.py</extracomment>
        <translation>무작위로 뽑기</translation>
    </message>
    <message>
        <source>t must have one number, or one row of numbers, for each x.</source>
        <extracomment>models/regression/design.py</extracomment>
        <translation>t에는 x마다 수 하나 또는 수로 된 행 하나가 있어야 합니다.</translation>
    </message>
    <message>
        <source>start must be an earlier fit or None.</source>
        <extracomment>models/regression/fit.py</extracomment>
        <translation>start는 이전 적합 결과이거나 None이어야 합니다.</translation>
    </message>
    <message>
        <source>points must have the shape (N, {columns}), not {shape}.</source>
        <extracomment>models/inputs.py</extracomment>
        <translation>points의 모양은 (N, {columns})이어야 합니다. 받은 모양: {shape}.</translation>
    </message>
    <message>
        <source>{name} must have the shape (N,), not {shape}.</source>
        <extracomment>models/inputs.py</extracomment>
        <translation>{name}의 모양은 (N,)이어야 합니다. 받은 모양: {shape}.</translation>
    </message>
    <message>
        <source>A grid needs a fit with two inputs.</source>
        <extracomment>models/inputs.py</extracomment>
        <translation>격자에는 입력이 두 개인 적합이 필요합니다.</translation>
    </message>
    <message>
        <source>{name} must hold one value for each point: the shape ({count},), not {shape}.</source>
        <extracomment>models/inputs.py</extracomment>
        <translation>{name}에는 점마다 값이 하나씩 있어야 합니다. 필요한 모양: ({count},), 받은 모양: {shape}.</translation>
    </message>
    <message>
        <source>labels must be −1 or +1.</source>
        <extracomment>models/inputs.py</extracomment>
        <translation>labels는 −1 또는 +1이어야 합니다.</translation>
    </message>
    <message>
        <source>Linear</source>
        <extracomment>models/kernels/definitions.py</extracomment>
        <translation>선형</translation>
    </message>
    <message>
        <source>The highest power of the inputs among the features.</source>
        <extracomment>models/kernels/definitions.py</extracomment>
        <translation>특징에 들어가는 입력의 최고 차수입니다.</translation>
    </message>
    <message>
        <source>Offset</source>
        <extracomment>models/kernels/definitions.py</extracomment>
        <translation>상수항</translation>
    </message>
    <message>
        <source>The weight of the lower powers. At 0 only the highest power remains.</source>
        <extracomment>models/kernels/definitions.py</extracomment>
        <translation>낮은 차수 항의 비중입니다. 0이면 최고 차수만 남습니다.</translation>
    </message>
    <message>
        <source>How far each point&apos;s influence reaches.</source>
        <extracomment>models/kernels/definitions.py</extracomment>
        <translation>각 점의 영향이 미치는 거리입니다.</translation>
    </message>
    <message>
        <source>labels must not hold NaN.</source>
        <extracomment>models/multiclass.py</extracomment>
        <translation>labels에는 NaN이 있으면 안 됩니다.</translation>
    </message>
    <message>
        <source>There are {count} classes, and at most {most} are allowed.</source>
        <extracomment>models/multiclass.py</extracomment>
        <translation>클래스가 {count}개인데, {most}개까지만 허용됩니다.</translation>
    </message>
    <message>
        <source>labels must be values that can be sorted.</source>
        <extracomment>models/multiclass.py</extracomment>
        <translation>labels는 정렬할 수 있는 값이어야 합니다.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <extracomment>models/kernels/definitions.py</extracomment>
        <translation>커널</translation>
    </message>
    <message>
        <source>The inner product of two points in feature space.</source>
        <extracomment>models/kernels/definitions.py</extracomment>
        <translation>특징 공간에서 두 점의 내적입니다.</translation>
    </message>
    <message>
        <source>Penalty</source>
        <extracomment>models/svm/settings.py</extracomment>
        <translation>벌점</translation>
    </message>
    <message>
        <source>The price of a point inside the margin. At ∞ none is allowed: the hard margin.</source>
        <extracomment>models/svm/settings.py</extracomment>
        <translation>마진 안에 든 점의 비용입니다. ∞이면 하나도 허용하지 않는 하드 마진입니다.</translation>
    </message>
    <message>
        <source>The price of a point outside the tube.</source>
        <extracomment>models/svm/settings.py</extracomment>
        <translation>튜브 밖에 있는 점의 비용입니다.</translation>
    </message>
    <message>
        <source>Fraction</source>
        <extracomment>models/svm/settings.py</extracomment>
        <translation>비율</translation>
    </message>
    <message>
        <source>At most this fraction of the points are margin errors, and at least this fraction are support vectors.</source>
        <extracomment>models/svm/settings.py</extracomment>
        <translation>마진 오류인 점의 비율은 이 값 이하이고, 서포트 벡터의 비율은 이 값 이상입니다.</translation>
    </message>
    <message>
        <source>Tube</source>
        <extracomment>models/svm/settings.py</extracomment>
        <translation>튜브</translation>
    </message>
    <message>
        <source>Errors smaller than this cost nothing.</source>
        <extracomment>models/svm/settings.py</extracomment>
        <translation>이보다 작은 오차에는 비용이 없습니다.</translation>
    </message>
    <message>
        <source>Several classes</source>
        <extracomment>models/multiclass.py</extracomment>
        <translation>다중 클래스</translation>
    </message>
    <message>
        <source>How two-class machines are combined.</source>
        <extracomment>models/multiclass.py</extracomment>
        <translation>두 클래스 분류기들을 결합하는 방법입니다.</translation>
    </message>
    <message>
        <source>One against one</source>
        <extracomment>models/multiclass.py</extracomment>
        <translation>일대일</translation>
    </message>
    <message>
        <source>One against the rest</source>
        <extracomment>models/multiclass.py</extracomment>
        <translation>일대다</translation>
    </message>
    <message>
        <source>A scene holds at most {limit} classes.</source>
        <extracomment>scene/edits.py</extracomment>
        <translation>장면에는 클래스를 {limit}개까지 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>A lesson&apos;s text may have at most {limit} letters.</source>
        <extracomment>scene/lesson.py</extracomment>
        <translation>수업의 글은 {limit}자까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A lesson holds at most {limit} steps.</source>
        <extracomment>scene/lesson.py</extracomment>
        <translation>수업에는 단계를 {limit}개까지 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>Basis</source>
        <extracomment>methods/base/regression.py</extracomment>
        <translation>기저</translation>
    </message>
    <message>
        <source>The functions φⱼ that are added up.</source>
        <extracomment>methods/base/regression.py</extracomment>
        <translation>서로 더해지는 함수 φⱼ입니다.</translation>
    </message>
    <message>
        <source>Least squares</source>
        <extracomment>methods/least_squares.py</extracomment>
        <translation>최소 제곱</translation>
    </message>
    <message>
        <source>Bayesian</source>
        <extracomment>methods/bayesian.py</extracomment>
        <translation>베이지안</translation>
    </message>
    <message>
        <source>Support vector regression</source>
        <extracomment>methods/svr.py</extracomment>
        <translation>서포트 벡터 회귀</translation>
    </message>
    <message>
        <source>Maximum margin (C)</source>
        <extracomment>methods/c_svm.py</extracomment>
        <translation>최대 마진 (C)</translation>
    </message>
    <message>
        <source>ν-SVM</source>
        <extracomment>methods/nu_svm.py</extracomment>
        <translation>ν-SVM</translation>
    </message>
    <message>
        <source>A point</source>
        <extracomment>scene/points.py</extracomment>
        <translation>점</translation>
    </message>
    <message>
        <source>Every point needs at least two coordinates.</source>
        <extracomment>scene/points.py</extracomment>
        <translation>모든 점에는 좌표가 두 개 이상 필요합니다.</translation>
    </message>
    <message>
        <source>A scene holds at most {limit} points.</source>
        <extracomment>scene/points.py</extracomment>
        <translation>장면에는 점을 {limit}개까지 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>Coordinates must lie between −1e100 and 1e100.</source>
        <extracomment>scene/points.py</extracomment>
        <translation>좌표는 −1e100과 1e100 사이여야 합니다.</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>점</translation>
    </message>
    <message>
        <source>How many points to draw.</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>뽑을 점의 개수입니다.</translation>
    </message>
    <message>
        <source>Noise</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>노이즈</translation>
    </message>
    <message>
        <source>How widely the points scatter.</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>점이 흩어지는 정도입니다.</translation>
    </message>
    <message>
        <source>The same seed gives the same points.</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>시드가 같으면 같은 점이 나옵니다.</translation>
    </message>
    <message>
        <source>Outputs</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>출력값</translation>
    </message>
    <message>
        <source>How many targets share each x.</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>각 x를 공유하는 표적값의 개수입니다.</translation>
    </message>
    <message>
        <source>Classes</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>클래스</translation>
    </message>
    <message>
        <source>How many classes to draw.</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>뽑을 클래스의 개수입니다.</translation>
    </message>
    <message>
        <source>sin 2πx</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>sin 2πx</translation>
    </message>
    <message>
        <source>Bishop&apos;s ten points</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>비숍의 점 열 개</translation>
    </message>
    <message>
        <source>Line</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>직선</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>한 단계</translation>
    </message>
    <message>
        <source>sinc</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>sinc</translation>
    </message>
    <message>
        <source>Line with outliers</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>이상점이 있는 직선</translation>
    </message>
    <message>
        <source>Separable blobs</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>분리되는 두 무리</translation>
    </message>
    <message>
        <source>Overlapping blobs</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>겹치는 두 무리</translation>
    </message>
    <message>
        <source>XOR</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>XOR</translation>
    </message>
    <message>
        <source>Circles</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>동심원</translation>
    </message>
    <message>
        <source>Moons</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>초승달</translation>
    </message>
    <message>
        <source>Spirals</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>나선</translation>
    </message>
    <message>
        <source>Sample</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>표본</translation>
    </message>
    <message>
        <source>Replace the points with a sample. Undo brings them back.</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>점을 표본으로 바꿉니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Your own points</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>내가 찍은 점</translation>
    </message>
    <message>
        <source>Noise band</source>
        <extracomment>scene/shown.py</extracomment>
        <translation>노이즈 띠</translation>
    </message>
    <message>
        <source>One standard deviation either side of the curve, or the ε-tube.</source>
        <extracomment>scene/shown.py</extracomment>
        <translation>곡선 양쪽으로 표준 편차 하나만큼의 띠, 또는 ε-튜브입니다.</translation>
    </message>
    <message>
        <source>Residuals</source>
        <extracomment>scene/shown.py</extracomment>
        <translation>잔차</translation>
    </message>
    <message>
        <source>A line from each point to the curve.</source>
        <extracomment>scene/shown.py</extracomment>
        <translation>각 점에서 곡선까지의 선분입니다.</translation>
    </message>
    <message>
        <source>True curve</source>
        <extracomment>scene/shown.py</extracomment>
        <translation>참 곡선</translation>
    </message>
    <message>
        <source>The curve that made the sample.</source>
        <extracomment>scene/shown.py</extracomment>
        <translation>표본을 만들어 낸 곡선입니다.</translation>
    </message>
    <message>
        <source>Class regions</source>
        <extracomment>scene/shown.py</extracomment>
        <translation>클래스 영역</translation>
    </message>
    <message>
        <source>Tint each place by its class.</source>
        <extracomment>scene/shown.py</extracomment>
        <translation>각 위치를 그 클래스의 색으로 칠합니다.</translation>
    </message>
    <message>
        <source>Margins</source>
        <extracomment>scene/shown.py</extracomment>
        <translation>마진</translation>
    </message>
    <message>
        <source>The lines y(x) = −1 and y(x) = +1.</source>
        <extracomment>scene/shown.py</extracomment>
        <translation>y(x) = −1과 y(x) = +1인 선입니다.</translation>
    </message>
    <message>
        <source>Support vectors</source>
        <extracomment>scene/shown.py</extracomment>
        <translation>서포트 벡터</translation>
    </message>
    <message>
        <source>A ring whose size shows the multiplier aₙ.</source>
        <extracomment>scene/shown.py</extracomment>
        <translation>고리의 크기가 승수 aₙ을 나타냅니다.</translation>
    </message>
    <message>
        <source>Method</source>
        <extracomment>methods/__init__.py</extracomment>
        <translation>방법</translation>
    </message>
    <message>
        <source>How the points are fitted.</source>
        <extracomment>methods/__init__.py</extracomment>
        <translation>점을 적합하는 방법입니다.</translation>
    </message>
    <message>
        <source>The points do not have the columns that this method needs.</source>
        <extracomment>scene/scene.py</extracomment>
        <translation>이 방법에 필요한 열이 점에 없습니다.</translation>
    </message>
    <message>
        <source>Each column of the points needs one name.</source>
        <extracomment>scene/scene.py</extracomment>
        <translation>점의 각 열에는 이름이 하나씩 필요합니다.</translation>
    </message>
    <message>
        <source>The view is empty, too small or too large to draw.</source>
        <extracomment>scene/scene.py</extracomment>
        <translation>보기 영역이 비었거나, 그리기에 너무 작거나 큽니다.</translation>
    </message>
    <message>
        <source>The chosen class or output does not exist.</source>
        <extracomment>scene/scene.py</extracomment>
        <translation>고른 클래스나 출력값이 없습니다.</translation>
    </message>
    <message>
        <source>A scene holds at most {limit} outputs.</source>
        <extracomment>scene/outputs.py</extracomment>
        <translation>장면에는 출력값을 {limit}개까지 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>Line {line} is the sum or the mean of those above, so it may be totals.</source>
        <extracomment>files/tables/doubts.py</extracomment>
        <translation>{line}번째 줄은 위 행들의 합계나 평균과 같아 요약 행일 수 있습니다.</translation>
    </message>
    <message>
        <source>Φ† is drawn transposed, so that its rows too are the points.</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>Φ†는 행이 점이 되도록 전치해서 그립니다.</translation>
    </message>
    <message>
        <source>Sort the rows by x</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>행을 x 순으로 정렬</translation>
    </message>
    <message>
        <source>Otherwise they are in the order of adding.</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>끄면 추가한 순서대로 놓입니다.</translation>
    </message>
    <message>
        <source>The condition number is the largest over the smallest: when it is large, a little noise in t moves w a long way.</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>조건수는 가장 큰 값을 가장 작은 값으로 나눈 것입니다. 이것이 크면 t의 작은 노이즈에도 w가 크게 움직입니다.</translation>
    </message>
    <message>
        <source>Design matrix</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>설계 행렬</translation>
    </message>
    <message>
        <source>The design matrix Φ</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>설계 행렬 Φ</translation>
    </message>
    <message>
        <source>The pseudo-inverse Φ†</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>유사 역행렬 Φ†</translation>
    </message>
    <message>
        <source>The singular values of Φ</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>Φ의 특잇값</translation>
    </message>
    <message>
        <source>point n</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>점 n</translation>
    </message>
    <message>
        <source>singular value</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>특잇값</translation>
    </message>
    <message>
        <source>from the largest</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>큰 것부터</translation>
    </message>
    <message>
        <source>Each row is one point and each column one basis function: moving a point up or down leaves Φ as it is.</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>행은 점 하나, 열은 기저 함수 하나입니다. 점을 위아래로 옮겨도 Φ는 그대로입니다.</translation>
    </message>
    <message>
        <source>Φ†t is the fit without a penalty, drawn dashed: the penalised one uses (3.28).</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>Φ†t는 벌점이 없는 적합(파선)입니다. 벌점이 있는 적합은 식 (3.28)을 씁니다.</translation>
    </message>
    <message>
        <source>The rank is below M, so many w fit equally well, and Φ†t is the shortest.</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>랭크가 M보다 작아서 똑같이 잘 맞는 w가 많고, Φ†t는 그중 가장 짧은 것입니다.</translation>
    </message>
    <message>
        <source>Each row says how much every weight changes when that point&apos;s t rises by 1.</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>각 행은 그 점의 t가 1 커질 때 가중치들이 얼마나 바뀌는지 보여 줍니다.</translation>
    </message>
    <message>
        <source>rank</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>랭크</translation>
    </message>
    <message>
        <source>condition number</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>조건수</translation>
    </message>
    <message>
        <source>Φ†, transposed</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>Φ†의 전치</translation>
    </message>
    <message>
        <source>{matrix}: {n} of the rows</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>{matrix}: {n}개 행만 표시</translation>
    </message>
    <message>
        <source>counted in the rank</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>랭크에 포함</translation>
    </message>
    <message>
        <source>too small to count</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>너무 작아 제외</translation>
    </message>
    <message>
        <source>entry</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>원소</translation>
    </message>
    <message>
        <source>Resting place</source>
        <extracomment>panels/regression/equivalent_kernel.py</extracomment>
        <translation>기본 위치</translation>
    </message>
    <message>
        <source>Where x is while the cursor is off the canvas: 0 at the left, 1 at the right.</source>
        <extracomment>panels/regression/equivalent_kernel.py</extracomment>
        <translation>커서가 캔버스 밖에 있을 때의 x입니다. 0은 왼쪽 끝, 1은 오른쪽 끝입니다.</translation>
    </message>
    <message>
        <source>Hover over the canvas: y(x) is a weighted sum of the targets, mostly of the near ones.</source>
        <extracomment>panels/regression/equivalent_kernel.py</extracomment>
        <translation>캔버스 위로 커서를 움직여 보세요. y(x)는 표적값의 가중합이고, 가까운 점의 몫이 큽니다.</translation>
    </message>
    <message>
        <source>Equivalent kernel</source>
        <extracomment>panels/regression/equivalent_kernel.py</extracomment>
        <translation>등가 커널</translation>
    </message>
    <message>
        <source>k(x, xₙ), 1 point in {n}</source>
        <extracomment>panels/regression/equivalent_kernel.py</extracomment>
        <translation>k(x, xₙ), {n}개 중 1개</translation>
    </message>
    <message>
        <source>Click either plot. The evidence weighs fit against complexity with no test points, and peaks where γ = α‖m_N‖².</source>
        <extracomment>panels/regression/evidence.py</extracomment>
        <translation>그래프를 클릭해 보세요. 증거는 시험용 점 없이 적합도와 복잡도를 저울질하며, γ = α‖m_N‖²에서 최대입니다.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <extracomment>panels/regression/evidence.py</extracomment>
        <translation>증거</translation>
    </message>
    <message>
        <source>The maximum of the evidence needs more digits than 64-bit numbers have.</source>
        <extracomment>panels/regression/evidence.py</extracomment>
        <translation>증거의 최댓값에는 64비트 수보다 많은 자릿수가 필요합니다.</translation>
    </message>
    <message>
        <source>The curve can meet every point, and the evidence keeps rising as β → ∞.</source>
        <extracomment>panels/regression/evidence.py</extracomment>
        <translation>곡선이 모든 점을 지날 수 있어서 β → ∞일 때 증거가 계속 커집니다.</translation>
    </message>
    <message>
        <source>Noise alone explains these targets best: the evidence is highest as α → ∞.</source>
        <extracomment>panels/regression/evidence.py</extracomment>
        <translation>이 표적값은 노이즈만으로 가장 잘 설명됩니다. 증거는 α → ∞일 때 가장 큽니다.</translation>
    </message>
    <message>
        <source>ln evidence</source>
        <extracomment>panels/regression/evidence.py</extracomment>
        <translation>ln 증거</translation>
    </message>
    <message>
        <source>Set α and β by the evidence</source>
        <extracomment>panels/regression/evidence.py</extracomment>
        <translation>증거로 α와 β 정하기</translation>
    </message>
    <message>
        <source>best size</source>
        <extracomment>panels/regression/evidence.py</extracomment>
        <translation>최적 크기</translation>
    </message>
    <message>
        <source>these α and β</source>
        <extracomment>panels/regression/evidence.py</extracomment>
        <translation>현재 α와 β</translation>
    </message>
    <message>
        <source>best α and β</source>
        <extracomment>panels/regression/evidence.py</extracomment>
        <translation>최적 α와 β</translation>
    </message>
    <message>
        <source>This is a 3D slice of {n} dimensions, with true lengths and angles: y is the place in S nearest to t.</source>
        <extracomment>panels/regression/geometry.py</extracomment>
        <translation>{n}차원 공간의 3차원 단면이며 길이와 각도는 실제와 같습니다. y는 S에서 t에 가장 가까운 곳입니다.</translation>
    </message>
    <message>
        <source>Geometry of least squares</source>
        <extracomment>panels/regression/geometry.py</extracomment>
        <translation>최소 제곱의 기하학</translation>
    </message>
    <message>
        <source>a plane in S</source>
        <extracomment>panels/regression/geometry.py</extracomment>
        <translation>S 안의 평면</translation>
    </message>
    <message>
        <source>direction of φⱼ</source>
        <extracomment>panels/regression/geometry.py</extracomment>
        <translation>φⱼ의 방향</translation>
    </message>
    <message>
        <source>This y is the fit without a penalty, drawn dashed: only it makes a right angle.</source>
        <extracomment>panels/regression/geometry.py</extracomment>
        <translation>이 y는 벌점이 없는 적합(파선)입니다. 그것만 직각을 이룹니다.</translation>
    </message>
    <message>
        <source>The columns span all N dimensions, so t lies in S and the curve meets every point.</source>
        <extracomment>panels/regression/geometry.py</extracomment>
        <translation>열들이 N차원 전체를 생성하므로 t는 S 안에 있고 곡선은 모든 점을 지납니다.</translation>
    </message>
    <message>
        <source>Each point&apos;s target is one axis: drag a point up, and y follows t as its shadow on S, always at a right angle.</source>
        <extracomment>panels/regression/geometry.py</extracomment>
        <translation>각 점의 표적값이 축 하나입니다. 점을 위로 끌면 y가 S 위의 그림자처럼 항상 직각으로 t를 따라갑니다.</translation>
    </message>
    <message>
        <source>Three points, two bases</source>
        <extracomment>panels/regression/geometry.py</extracomment>
        <translation>점 세 개, 기저 두 개</translation>
    </message>
    <message>
        <source>Which parameter of the likelihood to look at.</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>가능도의 어느 매개변수를 볼지 고릅니다.</translation>
    </message>
    <message>
        <source>The bias makes up the difference between the mean target and the mean of the other terms, so the residuals add up to zero.</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>편향은 표적값의 평균과 나머지 항의 평균 사이의 차이를 메우므로, 잔차의 합은 0입니다.</translation>
    </message>
    <message>
        <source>Every x has the same Gaussian around the curve; drag β, and a wider or a narrower one makes the points less likely.</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>모든 x에서 곡선 둘레의 가우시안은 같습니다. β를 끌어 보세요. 더 넓거나 좁으면 가능도가 낮아집니다.</translation>
    </message>
    <message>
        <source>The curve meets every point, so ln p grows without limit as β → ∞.</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>곡선이 모든 점을 지나므로 β → ∞일 때 ln p가 한없이 커집니다.</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>가능도</translation>
    </message>
    <message>
        <source>The precision β</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>정밀도 β</translation>
    </message>
    <message>
        <source>The bias w₀</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>편향 w₀</translation>
    </message>
    <message>
        <source>The two sides differ: (3.19) holds only while w₀ is not penalised.</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>양변이 다릅니다. 식 (3.19)는 w₀에 벌점이 없을 때만 성립합니다.</translation>
    </message>
    <message>
        <source>These numbers are for the penalised w: without the penalty, ln p is at its greatest and (3.19) always holds.</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>이 값들은 벌점을 준 w의 것입니다. 벌점이 없으면 ln p가 최대이고 식 (3.19)가 항상 성립합니다.</translation>
    </message>
    <message>
        <source>this output&apos;s β_ML</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>이 출력값의 β_ML</translation>
    </message>
    <message>
        <source>Snap to the best β</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>최적 β로 맞추기</translation>
    </message>
    <message>
        <source>mean t</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>t의 평균</translation>
    </message>
    <message>
        <source>− wⱼ × mean φⱼ</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>− wⱼ × φⱼ의 평균</translation>
    </message>
    <message>
        <source>Exempt w₀</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>w₀ 벌점 빼기</translation>
    </message>
    <message>
        <source>right of (3.19)</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>(3.19)의 우변</translation>
    </message>
    <message>
        <source>beta_shift must be a number from −1.5 to 1.</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>beta_shift는 −1.5부터 1까지의 수여야 합니다.</translation>
    </message>
    <message>
        <source>residuals</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>잔차</translation>
    </message>
    <message>
        <source>mean y</source>
        <extracomment>panels/regression/likelihood.py</extracomment>
        <translation>y의 평균</translation>
    </message>
    <message>
        <source>If point {n} rose by 1</source>
        <extracomment>panels/regression/locality.py</extracomment>
        <translation>{n}번 점이 1 올라간다면</translation>
    </message>
    <message>
        <source>Global against local</source>
        <extracomment>panels/regression/locality.py</extracomment>
        <translation>전역과 국소</translation>
    </message>
    <message>
        <source>Pin the fit, then move a point: a polynomial changes everywhere, while a spline&apos;s change dies away with distance.</source>
        <extracomment>panels/regression/locality.py</extracomment>
        <translation>적합을 고정한 뒤 점을 옮겨 보세요. 다항식은 모든 곳이 바뀌지만 스플라인의 변화는 멀어질수록 사라집니다.</translation>
    </message>
    <message>
        <source>This panel needs at least one point.</source>
        <extracomment>panels/needs.py</extracomment>
        <translation>이 패널에는 점이 하나 이상 필요합니다.</translation>
    </message>
    <message>
        <source>The pin has no curve for this output</source>
        <extracomment>panels/regression/locality.py</extracomment>
        <translation>고정한 적합에는 이 출력값의 곡선이 없음</translation>
    </message>
    <message>
        <source>Nothing pinned</source>
        <extracomment>panels/regression/locality.py</extracomment>
        <translation>고정한 적합 없음</translation>
    </message>
    <message>
        <source>now</source>
        <extracomment>panels/regression/locality.py</extracomment>
        <translation>현재</translation>
    </message>
    <message>
        <source>pinned model</source>
        <extracomment>panels/regression/locality.py</extracomment>
        <translation>고정한 모델</translation>
    </message>
    <message>
        <source>Change since the pin</source>
        <extracomment>panels/regression/locality.py</extracomment>
        <translation>고정한 뒤의 변화</translation>
    </message>
    <message>
        <source>|δₙ| far away</source>
        <extracomment>panels/regression/locality.py</extracomment>
        <translation>먼 곳의 |δₙ|</translation>
    </message>
    <message>
        <source>largest |Δy|</source>
        <extracomment>panels/regression/locality.py</extracomment>
        <translation>최대 |Δy|</translation>
    </message>
    <message>
        <source>Unpin</source>
        <extracomment>panels/regression/locality.py</extracomment>
        <translation>고정 풀기</translation>
    </message>
    <message>
        <source>Pin again</source>
        <extracomment>panels/regression/locality.py</extracomment>
        <translation>다시 고정</translation>
    </message>
    <message>
        <source>Pin this fit</source>
        <extracomment>panels/regression/locality.py</extracomment>
        <translation>이 적합 고정</translation>
    </message>
    <message>
        <source>Switch the penalty off</source>
        <extracomment>panels/parts/maximum_likelihood.py</extracomment>
        <translation>벌점 끄기</translation>
    </message>
    <message>
        <source>q = 2</source>
        <extracomment>panels/parts/maximum_likelihood.py</extracomment>
        <translation>q = 2</translation>
    </message>
    <message>
        <source>w_ML, no penalty</source>
        <extracomment>panels/parts/maximum_likelihood.py</extracomment>
        <translation>w_ML, 벌점 없음</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <extracomment>panels/regression/outputs.py</extracomment>
        <translation>{name} 없애기</translation>
    </message>
    <message>
        <source>Choose an output in the toolbar and drag one of its points: only its column of W changes.</source>
        <extracomment>panels/regression/outputs.py</extracomment>
        <translation>도구 모음에서 출력값을 고르고 그 점을 끌어 보세요. W에서 그 열만 바뀝니다.</translation>
    </message>
    <message>
        <source>Multiple outputs</source>
        <extracomment>panels/regression/outputs.py</extracomment>
        <translation>다중 출력값</translation>
    </message>
    <message>
        <source>Edits during a drag</source>
        <extracomment>panels/regression/outputs.py</extracomment>
        <translation>끄는 동안의 변화</translation>
    </message>
    <message>
        <source>Add an output: it shares Φ and its factorisation, and adds a column to W.</source>
        <extracomment>panels/regression/outputs.py</extracomment>
        <translation>출력값을 추가해 보세요. Φ와 그 분해를 공유하고 W에 열 하나만 늘어납니다.</translation>
    </message>
    <message>
        <source>Edits since the fit was pinned</source>
        <extracomment>panels/regression/outputs.py</extracomment>
        <translation>적합을 고정한 뒤의 변화</translation>
    </message>
    <message>
        <source>curve moved</source>
        <extracomment>panels/regression/outputs.py</extracomment>
        <translation>곡선의 이동</translation>
    </message>
    <message>
        <source>shared β_ML</source>
        <extracomment>panels/regression/outputs.py</extracomment>
        <translation>공통 β_ML</translation>
    </message>
    <message>
        <source>Add an output</source>
        <extracomment>panels/regression/outputs.py</extracomment>
        <translation>출력값 추가</translation>
    </message>
    <message>
        <source>Edits since the sample was drawn</source>
        <extracomment>panels/regression/outputs.py</extracomment>
        <translation>표본을 뽑은 뒤의 변화</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>panels/regression/outputs.py</extracomment>
        <translation>이전</translation>
    </message>
    <message>
        <source>Pin to compare</source>
        <extracomment>panels/regression/outputs.py</extracomment>
        <translation>고정해서 비교</translation>
    </message>
    <message>
        <source>best λ</source>
        <extracomment>panels/regression/overfitting.py</extracomment>
        <translation>최적 λ</translation>
    </message>
    <message>
        <source>Drag the marker to the right: the weights shrink, but none stays at zero.</source>
        <extracomment>panels/regression/paths.py</extracomment>
        <translation>표지를 오른쪽으로 끌어 보세요. 가중치가 줄어들지만 0에 머무는 것은 없습니다.</translation>
    </message>
    <message>
        <source>Where wⱼ is held at exactly zero</source>
        <extracomment>panels/regression/paths.py</extracomment>
        <translation>wⱼ가 정확히 0에 머무는 구간</translation>
    </message>
    <message>
        <source>Look closely where they touch</source>
        <extracomment>panels/regression/penalty.py</extracomment>
        <translation>접하는 곳 확대</translation>
    </message>
    <message>
        <source>With a small λ the fit is very near the error&apos;s lowest place.</source>
        <extracomment>panels/regression/penalty.py</extracomment>
        <translation>λ가 작으면 적합은 오차가 가장 낮은 곳에 매우 가깝습니다.</translation>
    </message>
    <message>
        <source>The fit is where the contours touch. Click a shape with corners to get zeros.</source>
        <extracomment>panels/regression/penalty.py</extracomment>
        <translation>등고선이 접하는 곳이 적합입니다. 0을 얻으려면 모서리가 있는 모양을 클릭하세요.</translation>
    </message>
    <message>
        <source>Shape of the penalty</source>
        <extracomment>panels/regression/penalty.py</extracomment>
        <translation>벌점의 모양</translation>
    </message>
    <message>
        <source>The contours meet on an axis, at a corner: that weight is exactly zero.</source>
        <extracomment>panels/regression/penalty.py</extracomment>
        <translation>등고선이 축 위의 모서리에서 만납니다. 그 가중치는 정확히 0입니다.</translation>
    </message>
    <message>
        <source>The touching contour of E_D is tiny here: look closely, or raise λ.</source>
        <extracomment>panels/regression/penalty.py</extracomment>
        <translation>접하는 E_D 등고선이 아주 작습니다. 확대하거나 λ를 높이세요.</translation>
    </message>
    <message>
        <source>Raise λ: the region shrinks until the error&apos;s contour touches it at a corner.</source>
        <extracomment>panels/regression/penalty.py</extracomment>
        <translation>λ를 높여 보세요. 오차의 등고선이 모서리에 닿을 때까지 영역이 줄어듭니다.</translation>
    </message>
    <message>
        <source>Turn the penalty on</source>
        <extracomment>panels/regression/penalty.py</extracomment>
        <translation>벌점 켜기</translation>
    </message>
    <message>
        <source>The penalty is off, so it has no contour.</source>
        <extracomment>panels/regression/penalty.py</extracomment>
        <translation>벌점이 꺼져 있어 등고선이 없습니다.</translation>
    </message>
    <message>
        <source>The other weights stay as fitted</source>
        <extracomment>panels/regression/penalty.py</extracomment>
        <translation>나머지 가중치는 적합값에 고정</translation>
    </message>
    <message>
        <source>penalty</source>
        <extracomment>panels/regression/penalty.py</extracomment>
        <translation>벌점</translation>
    </message>
    <message>
        <source>least E_D</source>
        <extracomment>panels/regression/penalty.py</extracomment>
        <translation>최소 E_D</translation>
    </message>
    <message>
        <source>fit</source>
        <extracomment>panels/regression/penalty.py</extracomment>
        <translation>적합</translation>
    </message>
    <message>
        <source>Look closely at the posterior</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>사후 분포 확대</translation>
    </message>
    <message>
        <source>When this is off, the axes hold the prior, and the posterior shrinks inside it.</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>끄면 축이 사전 분포에 맞춰지고, 사후 분포가 그 안에서 줄어듭니다.</translation>
    </message>
    <message>
        <source>Let the points arrive one by one</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>점을 하나씩 보여 주기</translation>
    </message>
    <message>
        <source>Start from the prior, and step or play through the points in their order.</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>사전 분포에서 시작해 점을 순서대로 한 단계씩 또는 이어서 봅니다.</translation>
    </message>
    <message>
        <source>Points seen</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>본 점</translation>
    </message>
    <message>
        <source>How many of the points have arrived.</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>지금까지 도착한 점의 개수입니다.</translation>
    </message>
    <message>
        <source>Switch to ridge with λ = α/β</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>λ = α/β인 릿지로 바꾸기</translation>
    </message>
    <message>
        <source>Each dot is a thin curve on the canvas. The mode m_N is ridge with λ = α/β.</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>각 점은 캔버스의 가는 곡선 하나입니다. 최빈값 m_N은 λ = α/β인 릿지입니다.</translation>
    </message>
    <message>
        <source>Prior and posterior</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>사전 분포와 사후 분포</translation>
    </message>
    <message>
        <source>Each posterior is the prior for the next point, which narrows it further.</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>각 사후 분포는 다음 점의 사전 분포가 되고, 그 점이 분포를 더 좁힙니다.</translation>
    </message>
    <message>
        <source>points</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>점</translation>
    </message>
    <message>
        <source>This ridge fit is the mode of every posterior that has α/β = λ.</source>
        <extracomment>panels/needs.py</extracomment>
        <translation>이 릿지 적합은 α/β = λ인 모든 사후 분포의 최빈값입니다.</translation>
    </message>
    <message>
        <source>prior</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>사전</translation>
    </message>
    <message>
        <source>posterior, 2σ</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>사후, 2σ</translation>
    </message>
    <message>
        <source>draws</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>추출</translation>
    </message>
    <message>
        <source>Close up</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>확대</translation>
    </message>
    <message>
        <source>Use all the points</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>모든 점 사용</translation>
    </message>
    <message>
        <source>likelihood</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>가능도</translation>
    </message>
    <message>
        <source>one point ago</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>한 점 전</translation>
    </message>
    <message>
        <source>still to come</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>아직 안 본 점</translation>
    </message>
    <message>
        <source>newest</source>
        <extracomment>panels/regression/posterior.py</extracomment>
        <translation>최근 점</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>속도</translation>
    </message>
    <message>
        <source>Steps a second.</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>초당 단계 수입니다.</translation>
    </message>
    <message>
        <source>The error after each step, or the path of two weights over its contours.</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>각 단계 뒤의 오차, 또는 오차 등고선 위에서 두 가중치의 경로입니다.</translation>
    </message>
    <message>
        <source>Each step also shrinks every weight but w₀ by the share ηλ/N: this weight decay leads towards the penalised fit.</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>각 단계는 w₀를 뺀 모든 가중치도 ηλ/N의 비율만큼 줄입니다. 이 가중치 감쇠가 벌점을 준 적합으로 이끕니다.</translation>
    </message>
    <message>
        <source>Sequential learning</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>순차적 학습</translation>
    </message>
    <message>
        <source>How far each point moves the weights. Unless set, no step overshoots.</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>점 하나가 가중치를 움직이는 정도입니다. 정하지 않으면 어느 단계도 지나치지 않습니다.</translation>
    </message>
    <message>
        <source>The error curve</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>오차 곡선</translation>
    </message>
    <message>
        <source>The path of two weights</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>두 가중치의 경로</translation>
    </message>
    <message>
        <source>Contours with the other weights minimised</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>나머지 가중치를 최소화한 등고선</translation>
    </message>
    <message>
        <source>Use η = {eta}</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>η = {eta} 사용</translation>
    </message>
    <message>
        <source>LMS diverged at step {step}: η is so large that each step overshoots by more than it corrects.</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>LMS가 {step}단계에서 발산했습니다. η가 너무 커서 각 단계가 고치는 것보다 더 많이 지나칩니다.</translation>
    </message>
    <message>
        <source>Weight decay is the penalty with q = 2, so LMS heads for the dashed curve.</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>가중치 감쇠는 q = 2인 벌점이므로 LMS는 파선 곡선을 향합니다.</translation>
    </message>
    <message>
        <source>Press Play: each step pulls the curve towards one point, and a smaller η ends nearer the batch solution, but later.</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>재생을 누르세요. 각 단계가 곡선을 한 점 쪽으로 당깁니다. η가 작으면 느리지만 일괄 해에 더 가까워집니다.</translation>
    </message>
    <message>
        <source>Each step also shrinks w by the share ηλ/N: this weight decay leads towards the penalised fit.</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>각 단계는 w도 ηλ/N의 비율만큼 줄입니다. 이 가중치 감쇠가 벌점을 준 적합으로 이끕니다.</translation>
    </message>
    <message>
        <source>step τ</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>단계 τ</translation>
    </message>
    <message>
        <source>These φⱼ are too large for 64-bit numbers.</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>이 φⱼ는 64비트 수로 다루기에 너무 큽니다.</translation>
    </message>
    <message>
        <source>Use q = 2</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>q = 2 사용</translation>
    </message>
    <message>
        <source>batch solution</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>일괄 해</translation>
    </message>
    <message>
        <source>current point</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>현재 점</translation>
    </message>
    <message>
        <source>next point</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>다음 점</translation>
    </message>
    <message>
        <source>batch E_RMS</source>
        <extracomment>panels/regression/sequential.py</extracomment>
        <translation>일괄 E_RMS</translation>
    </message>
    <message>
        <source>Drag the grip to set ε: points inside the tube cost nothing and have no pull, and none pulls harder than C.</source>
        <extracomment>panels/regression/svr.py</extracomment>
        <translation>손잡이를 끌어 ε을 정하세요. 튜브 안의 점은 비용도 당기는 힘도 없고, 어느 점도 C보다 세게 당기지 못합니다.</translation>
    </message>
    <message>
        <source>The ε-tube</source>
        <extracomment>panels/regression/svr.py</extracomment>
        <translation>ε-튜브</translation>
    </message>
    <message>
        <source>Use support vector regression</source>
        <extracomment>panels/needs.py</extracomment>
        <translation>서포트 벡터 회귀 사용</translation>
    </message>
    <message>
        <source>residual t − y(x)</source>
        <extracomment>panels/regression/svr.py</extracomment>
        <translation>잔차 t − y(x)</translation>
    </message>
    <message>
        <source>error</source>
        <extracomment>panels/regression/svr.py</extracomment>
        <translation>오차</translation>
    </message>
    <message>
        <source>1 point in {n} is drawn</source>
        <extracomment>panels/regression/svr.py</extracomment>
        <translation>점 {n}개 중 1개만 표시</translation>
    </message>
    <message>
        <source>slack above</source>
        <extracomment>panels/regression/svr.py</extracomment>
        <translation>위쪽 슬랙</translation>
    </message>
    <message>
        <source>slack below</source>
        <extracomment>panels/regression/svr.py</extracomment>
        <translation>아래쪽 슬랙</translation>
    </message>
    <message>
        <source>primal</source>
        <extracomment>panels/regression/svr.py</extracomment>
        <translation>원 문제</translation>
    </message>
    <message>
        <source>dual</source>
        <extracomment>panels/regression/svr.py</extracomment>
        <translation>듀얼</translation>
    </message>
    <message>
        <source>total slack</source>
        <extracomment>panels/regression/svr.py</extracomment>
        <translation>슬랙의 합</translation>
    </message>
    <message>
        <source>gap</source>
        <extracomment>panels/regression/svr.py</extracomment>
        <translation>차이</translation>
    </message>
    <message>
        <source>inside</source>
        <extracomment>panels/regression/svr.py</extracomment>
        <translation>안쪽</translation>
    </message>
    <message>
        <source>on the edge</source>
        <extracomment>panels/regression/svr.py</extracomment>
        <translation>가장자리</translation>
    </message>
    <message>
        <source>at C</source>
        <extracomment>panels/regression/svr.py</extracomment>
        <translation>C에 닿음</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>panels/regression/weights.py</extracomment>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Draw the fitted curve and mark w_ML. Switch it off to make a puzzle.</source>
        <extracomment>panels/regression/weights.py</extracomment>
        <translation>적합 곡선을 그리고 w_ML을 표시합니다. 끄면 퀴즈가 됩니다.</translation>
    </message>
    <message>
        <source>Drag the bars: whatever lowers E_D raises ln p, so least squares is maximum likelihood.</source>
        <extracomment>panels/regression/weights.py</extracomment>
        <translation>막대를 끌어 보세요. E_D를 낮추면 ln p가 높아지므로, 최소 제곱이 곧 최대 가능도입니다.</translation>
    </message>
    <message>
        <source>Weights by hand</source>
        <extracomment>panels/regression/weights.py</extracomment>
        <translation>손으로 정하는 가중치</translation>
    </message>
    <message>
        <source>Drag the bars: w_ML has the least E_D, and the penalised fit on the canvas gives up some of it for smaller weights.</source>
        <extracomment>panels/regression/weights.py</extracomment>
        <translation>막대를 끌어 보세요. E_D는 w_ML에서 가장 작고, 캔버스의 적합은 작은 가중치를 위해 그 일부를 포기합니다.</translation>
    </message>
    <message>
        <source>At w_ML every weight is at the bottom of its parabola: any move raises E_D and lowers ln p.</source>
        <extracomment>panels/regression/weights.py</extracomment>
        <translation>w_ML에서는 모든 가중치가 포물선의 바닥에 있습니다. 어디로 움직여도 E_D는 커지고 ln p는 작아집니다.</translation>
    </message>
    <message>
        <source>The weights must be finite, and their index at least 0.</source>
        <extracomment>panels/regression/weights.py</extracomment>
        <translation>가중치는 유한하고 그 번호는 0 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>your weights</source>
        <extracomment>panels/regression/weights.py</extracomment>
        <translation>내 가중치</translation>
    </message>
    <message>
        <source>E_D at w_ML</source>
        <extracomment>panels/regression/weights.py</extracomment>
        <translation>w_ML의 E_D</translation>
    </message>
    <message>
        <source>ln p at w_ML</source>
        <extracomment>panels/regression/weights.py</extracomment>
        <translation>w_ML의 ln p</translation>
    </message>
    <message>
        <source>Snap to the best w</source>
        <extracomment>panels/regression/weights.py</extracomment>
        <translation>최적 w로 맞추기</translation>
    </message>
    <message>
        <source>Set all to zero</source>
        <extracomment>panels/regression/weights.py</extracomment>
        <translation>모두 0으로</translation>
    </message>
    <message>
        <source>How many pairs have been moved.</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>지금까지 움직인 쌍의 개수입니다.</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>초당 단계</translation>
    </message>
    <message>
        <source>How fast it plays.</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>재생 속도입니다.</translation>
    </message>
    <message>
        <source>the points (◆: after the next step)</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>점 (◆: 다음 단계 뒤)</translation>
    </message>
    <message>
        <source>No boundary separates these points, so the dual climbs for ever.</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>이 점들을 분리하는 경계가 없어서 듀얼이 끝없이 올라갑니다.</translation>
    </message>
    <message>
        <source>Climbing the dual</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>듀얼 오르기</translation>
    </message>
    <message>
        <source>step (click to go there)</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>단계 (클릭해서 이동)</translation>
    </message>
    <message>
        <source>Press Play: one aₙ moving alone would upset the sum (7.9), so they move in pairs.</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>재생을 누르세요. aₙ 하나만 움직이면 합 (7.9)가 깨지므로 둘씩 움직입니다.</translation>
    </message>
    <message>
        <source>Each step raises the dual, and the optimum lies between it and the primal.</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>각 단계가 듀얼을 높이고, 최적값은 듀얼과 원 문제 값 사이에 있습니다.</translation>
    </message>
    <message>
        <source>The steps can be followed for up to {limit} points.</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>단계는 점 {limit}개까지만 따라가 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>This w does not yet part the classes, so a hard margin has no primal value.</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>이 w는 아직 클래스를 가르지 못하므로 하드 마진의 원 문제 값이 없습니다.</translation>
    </message>
    <message>
        <source>No pair can raise the dual any further: the gap has closed at the optimum.</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>어떤 쌍도 듀얼을 더 높이지 못합니다. 최적해에서 차이가 사라졌습니다.</translation>
    </message>
    <message>
        <source>Two points share a place but not a class, so the dual has no top.</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>위치가 같고 클래스가 다른 두 점이 있어서 듀얼에 꼭대기가 없습니다.</translation>
    </message>
    <message>
        <source>The steps stop here, as the next needs more digits than numbers have.</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>다음 단계에는 자릿수가 더 필요해서 여기서 멈춥니다.</translation>
    </message>
    <message>
        <source>The steps stop here, short of the top: pairs can be a slow way up.</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>꼭대기에 닿기 전에 여기서 멈춥니다. 둘씩 오르는 길은 느릴 수 있습니다.</translation>
    </message>
    <message>
        <source>step</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>단계</translation>
    </message>
    <message>
        <source>next pair</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>다음 쌍</translation>
    </message>
    <message>
        <source>Keep {n} points</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>점 {n}개만 남기기</translation>
    </message>
    <message>
        <source>optimum</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>최적해</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>panels/svm/ascent.py</extracomment>
        <translation>아직 없음</translation>
    </message>
    <message>
        <source>This panel needs three classes or more. Click the canvas to add a point.</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>이 패널에는 클래스가 셋 이상 필요합니다. 캔버스를 클릭해 점을 추가하세요.</translation>
    </message>
    <message>
        <source>This panel needs points of three to {most} classes.</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>이 패널에는 3~{most}개 클래스의 점이 필요합니다.</translation>
    </message>
    <message>
        <source>{a} against {b}</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>{a} 대 {b}</translation>
    </message>
    <message>
        <source>One machine knows only two sides, yet it answers everywhere in the plane.</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>분류기 하나는 두 편밖에 모르지만 평면의 모든 곳에서 답을 냅니다.</translation>
    </message>
    <message>
        <source>machines: click one to see it alone</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>분류기: 클릭하면 그것만 표시</translation>
    </message>
    <message>
        <source>A filled mark is a vote at x</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>채워진 표시는 x에서 받은 표</translation>
    </message>
    <message>
        <source>votes</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>득표</translation>
    </message>
    <message>
        <source>Use a sample of several</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>다중 클래스 표본 사용</translation>
    </message>
    <message>
        <source>Use one against the rest</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>일대다 사용</translation>
    </message>
    <message>
        <source>Use one against one</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>일대일 사용</translation>
    </message>
    <message>
        <source>machines</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>분류기</translation>
    </message>
    <message>
        <source>instead of</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>다른 방식은</translation>
    </message>
    <message>
        <source>contested share of the view</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>보이는 영역 중 미결정 비율</translation>
    </message>
    <message>
        <source>class at x</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>x의 클래스</translation>
    </message>
    <message>
        <source>Move over the canvas: each pair&apos;s machine votes, and in grey the votes tie.</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>캔버스 위로 움직여 보세요. 각 쌍의 분류기가 투표하고, 회색은 동점인 곳입니다.</translation>
    </message>
    <message>
        <source>Move over the canvas: in grey no class claims the place, or several do.</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>캔버스 위로 움직여 보세요. 회색은 차지하는 클래스가 없거나 여럿인 곳입니다.</translation>
    </message>
    <message>
        <source>Next machine</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>다음 분류기</translation>
    </message>
    <message>
        <source>All machines</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>모든 분류기</translation>
    </message>
    <message>
        <source>Add another class</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>클래스 더 추가</translation>
    </message>
    <message>
        <source>{name}, on a tie-break</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>{name} (동점 처리)</translation>
    </message>
    <message>
        <source>the rest</source>
        <extracomment>panels/svm/classes.py</extracomment>
        <translation>나머지</translation>
    </message>
    <message>
        <source>Scale</source>
        <extracomment>panels/svm/distance.py</extracomment>
        <translation>배율</translation>
    </message>
    <message>
        <source>Multiplies both w and b. At 1 the margin lies at y(x) = ±1.</source>
        <extracomment>panels/svm/distance.py</extracomment>
        <translation>w와 b에 함께 곱합니다. 1이면 마진이 y(x) = ±1에 놓입니다.</translation>
    </message>
    <message>
        <source>Distance and scale</source>
        <extracomment>panels/svm/distance.py</extracomment>
        <translation>거리와 배율</translation>
    </message>
    <message>
        <source>point {n}</source>
        <extracomment>panels/svm/distance.py</extracomment>
        <translation>{n}번 점</translation>
    </message>
    <message>
        <source>Here w = 0, so there is no boundary to measure from.</source>
        <extracomment>panels/svm/distance.py</extracomment>
        <translation>여기서는 w = 0이어서 거리를 잴 경계가 없습니다.</translation>
    </message>
    <message>
        <source>Back to κ = 1</source>
        <extracomment>panels/svm/distance.py</extracomment>
        <translation>κ = 1로 되돌리기</translation>
    </message>
    <message>
        <source>Change κ: the lines κy(x) = ±1 move, but the boundary and every distance stay.</source>
        <extracomment>panels/svm/distance.py</extracomment>
        <translation>κ를 바꿔 보세요. κy(x) = ±1인 선은 움직이지만 경계와 모든 거리는 그대로입니다.</translation>
    </message>
    <message>
        <source>κ moves the ±1 contours and no distance. With this kernel the distances lie in feature space, not on the canvas.</source>
        <extracomment>panels/svm/distance.py</extracomment>
        <translation>κ는 ±1 등고선만 움직이고 거리는 바꾸지 않습니다. 이 커널에서 거리는 캔버스가 아니라 특징 공간의 것입니다.</translation>
    </message>
    <message>
        <source>the cursor</source>
        <extracomment>panels/svm/distance.py</extracomment>
        <translation>커서</translation>
    </message>
    <message>
        <source>signed distance y(x)/‖w‖</source>
        <extracomment>panels/svm/distance.py</extracomment>
        <translation>부호 있는 거리 y(x)/‖w‖</translation>
    </message>
    <message>
        <source>x is</source>
        <extracomment>panels/svm/distance.py</extracomment>
        <translation>x는</translation>
    </message>
    <message>
        <source>margin</source>
        <extracomment>panels/parts/straight.py</extracomment>
        <translation>마진</translation>
    </message>
    <message>
        <source>slope ‖κw‖</source>
        <extracomment>panels/svm/distance.py</extracomment>
        <translation>기울기 ‖κw‖</translation>
    </message>
    <message>
        <source>What the dual is given, or the primal weights that its answer adds up to.</source>
        <extracomment>panels/svm/duality.py</extracomment>
        <translation>듀얼에 주어지는 것, 또는 그 답을 더해서 얻는 원 문제의 가중치입니다.</translation>
    </message>
    <message>
        <source>k(xₙ, xₘ), sorted by class</source>
        <extracomment>panels/svm/duality.py</extracomment>
        <translation>k(xₙ, xₘ), 클래스 순</translation>
    </message>
    <message>
        <source>Both problems reach the same value, yet the dual sees only this matrix, never φ.</source>
        <extracomment>panels/svm/duality.py</extracomment>
        <translation>두 문제는 같은 값에 이르지만, 듀얼은 φ 없이 이 행렬만 봅니다.</translation>
    </message>
    <message>
        <source>Primal and dual</source>
        <extracomment>panels/svm/duality.py</extracomment>
        <translation>원 문제와 듀얼 표현</translation>
    </message>
    <message>
        <source>Gram matrix</source>
        <extracomment>panels/svm/duality.py</extracomment>
        <translation>그람 행렬</translation>
    </message>
    <message>
        <source>w as a sum</source>
        <extracomment>panels/svm/duality.py</extracomment>
        <translation>합으로 본 w</translation>
    </message>
    <message>
        <source>k(xₙ, xₘ) for {shown} of {n} points</source>
        <extracomment>panels/svm/duality.py</extracomment>
        <translation>점 {n}개 중 {shown}개의 k(xₙ, xₘ)</translation>
    </message>
    <message>
        <source>running sum of aₙtₙxₙ</source>
        <extracomment>panels/svm/duality.py</extracomment>
        <translation>aₙtₙxₙ의 누적 합</translation>
    </message>
    <message>
        <source>The N multipliers give back the M weights: w is a sum of support vectors.</source>
        <extracomment>panels/svm/duality.py</extracomment>
        <translation>승수 N개에서 가중치 M개를 되찾습니다. w는 서포트 벡터의 합입니다.</translation>
    </message>
    <message>
        <source>unknowns M</source>
        <extracomment>panels/svm/duality.py</extracomment>
        <translation>미지수 M</translation>
    </message>
    <message>
        <source>unknowns N</source>
        <extracomment>panels/svm/duality.py</extracomment>
        <translation>미지수 N</translation>
    </message>
    <message>
        <source>equivalent C</source>
        <extracomment>panels/svm/duality.py</extracomment>
        <translation>대응하는 C</translation>
    </message>
    <message>
        <source>Under a hard margin it scales the error, and leaves the minimum where it is.</source>
        <extracomment>panels/svm/error_function.py</extracomment>
        <translation>하드 마진에서는 오차의 크기만 바꾸고 최솟값의 위치는 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Error function</source>
        <extracomment>panels/svm/error_function.py</extracomment>
        <translation>오차 함수</translation>
    </message>
    <message>
        <source>Move λ: the total grows or shrinks, but its minimum and the fit stay put.</source>
        <extracomment>panels/svm/error_function.py</extracomment>
        <translation>λ를 움직여 보세요. 합계는 커지거나 작아지지만 최소인 곳과 적합은 그대로입니다.</translation>
    </message>
    <message>
        <source>Use a hard margin</source>
        <extracomment>panels/svm/error_function.py</extracomment>
        <translation>하드 마진 사용</translation>
    </message>
    <message>
        <source>The hinge is the slack ξₙ. It is flat beyond z = 1, so points there have no say.</source>
        <extracomment>panels/svm/error_function.py</extracomment>
        <translation>힌지가 곧 슬랙 ξₙ입니다. z = 1 너머에서는 평평하므로 그곳의 점은 영향이 없습니다.</translation>
    </message>
    <message>
        <source>scale κ of w and b</source>
        <extracomment>panels/svm/error_function.py</extracomment>
        <translation>w와 b의 배율 κ</translation>
    </message>
    <message>
        <source>squared</source>
        <extracomment>panels/svm/error_function.py</extracomment>
        <translation>제곱</translation>
    </message>
    <message>
        <source>logistic</source>
        <extracomment>panels/svm/error_function.py</extracomment>
        <translation>로지스틱</translation>
    </message>
    <message>
        <source>hinge</source>
        <extracomment>panels/svm/error_function.py</extracomment>
        <translation>힌지</translation>
    </message>
    <message>
        <source>{n} more →</source>
        <extracomment>panels/svm/error_function.py</extracomment>
        <translation>{n}개 더 →</translation>
    </message>
    <message>
        <source>← {n} more</source>
        <extracomment>panels/svm/error_function.py</extracomment>
        <translation>← {n}개 더</translation>
    </message>
    <message>
        <source>infinite</source>
        <extracomment>panels/svm/error_function.py</extracomment>
        <translation>무한대</translation>
    </message>
    <message>
        <source>total</source>
        <extracomment>panels/svm/error_function.py</extracomment>
        <translation>합계</translation>
    </message>
    <message>
        <source>Lift</source>
        <extracomment>panels/svm/feature_space.py</extracomment>
        <translation>들어 올리기</translation>
    </message>
    <message>
        <source>Raises the points from the flat canvas, at 0, to their full height z.</source>
        <extracomment>panels/svm/feature_space.py</extracomment>
        <translation>0이면 평평한 캔버스에 있는 점들을 높이 z까지 들어 올립니다.</translation>
    </message>
    <message>
        <source>Feature space</source>
        <extracomment>panels/svm/feature_space.py</extracomment>
        <translation>특징 공간</translation>
    </message>
    <message>
        <source>Circles and the quadratic kernel</source>
        <extracomment>panels/svm/feature_space.py</extracomment>
        <translation>동심원과 이차 커널</translation>
    </message>
    <message>
        <source>Height is each point&apos;s position along w in feature space. There the boundary is flat, however it bends on the canvas.</source>
        <extracomment>panels/svm/feature_space.py</extracomment>
        <translation>높이는 특징 공간에서 w 방향으로 잰 각 점의 위치입니다. 캔버스에서 아무리 휘어도 그곳의 경계는 평평합니다.</translation>
    </message>
    <message>
        <source>Lifted by quadratic features, the points meet a boundary that is flat. Seen from above, its cut is the curve on the canvas.</source>
        <extracomment>panels/svm/feature_space.py</extracomment>
        <translation>이차 특징으로 들어 올리면 경계는 평평한 초평면입니다. 위에서 본 그 단면이 캔버스의 곡선입니다.</translation>
    </message>
    <message>
        <source>the plane y = 0</source>
        <extracomment>panels/svm/feature_space.py</extracomment>
        <translation>평면 y = 0</translation>
    </message>
    <message>
        <source>Here w = 0, so there is no plane to draw.</source>
        <extracomment>panels/svm/feature_space.py</extracomment>
        <translation>여기서는 w = 0이어서 그릴 평면이 없습니다.</translation>
    </message>
    <message>
        <source>features</source>
        <extracomment>panels/svm/feature_space.py</extracomment>
        <translation>특징</translation>
    </message>
    <message>
        <source>contour step</source>
        <extracomment>panels/svm/feature_space.py</extracomment>
        <translation>등고선 간격</translation>
    </message>
    <message>
        <source>boundary</source>
        <extracomment>panels/svm/feature_space.py</extracomment>
        <translation>결정 경계</translation>
    </message>
    <message>
        <source>Multipliers and KKT</source>
        <extracomment>panels/svm/multipliers.py</extracomment>
        <translation>라그랑주 승수와 KKT</translation>
    </message>
    <message>
        <source>wrong</source>
        <extracomment>panels/svm/multipliers.py</extracomment>
        <translation>오분류</translation>
    </message>
    <message>
        <source>touches</source>
        <extracomment>panels/svm/multipliers.py</extracomment>
        <translation>닿음</translation>
    </message>
    <message>
        <source>clear</source>
        <extracomment>panels/svm/multipliers.py</extracomment>
        <translation>바깥</translation>
    </message>
    <message>
        <source>Every point has aₙ = 0 or lies on the margin, so the product is always zero.</source>
        <extracomment>panels/svm/multipliers.py</extracomment>
        <translation>모든 점은 aₙ = 0이거나 마진 위에 있으므로 곱은 항상 0입니다.</translation>
    </message>
    <message>
        <source>A point clear of the margin has aₙ = 0, and one that crosses it has aₙ = C.</source>
        <extracomment>panels/svm/multipliers.py</extracomment>
        <translation>마진 바깥의 점은 aₙ = 0이고, 마진을 넘은 점은 aₙ = C입니다.</translation>
    </message>
    <message>
        <source>product</source>
        <extracomment>panels/svm/multipliers.py</extracomment>
        <translation>곱</translation>
    </message>
    <message>
        <source>role</source>
        <extracomment>panels/svm/multipliers.py</extracomment>
        <translation>역할</translation>
    </message>
    <message>
        <source>KKT violation</source>
        <extracomment>panels/svm/multipliers.py</extracomment>
        <translation>KKT 위반</translation>
    </message>
    <message>
        <source>at aₙ = 0:</source>
        <extracomment>panels/svm/multipliers.py</extracomment>
        <translation>aₙ = 0:</translation>
    </message>
    <message>
        <source>what the conditions allow</source>
        <extracomment>panels/svm/multipliers.py</extracomment>
        <translation>조건이 허용하는 곳</translation>
    </message>
    <message>
        <source>above 0:</source>
        <extracomment>panels/svm/multipliers.py</extracomment>
        <translation>0보다 큼:</translation>
    </message>
    <message>
        <source>between 0 and C:</source>
        <extracomment>panels/svm/multipliers.py</extracomment>
        <translation>0과 C 사이:</translation>
    </message>
    <message>
        <source>at aₙ = C:</source>
        <extracomment>panels/svm/multipliers.py</extracomment>
        <translation>aₙ = C:</translation>
    </message>
    <message>
        <source>At most a fraction ν of the points cross the margin, and at least ν support it.</source>
        <extracomment>panels/svm/nu.py</extracomment>
        <translation>마진을 넘는 점의 비율은 ν 이하이고, 마진을 받치는 점의 비율은 ν 이상입니다.</translation>
    </message>
    <message>
        <source>The meaning of ν</source>
        <extracomment>panels/svm/nu.py</extracomment>
        <translation>ν의 의미</translation>
    </message>
    <message>
        <source>Each class must carry ν/2 at 1/N a point, and the smaller one has too few.</source>
        <extracomment>panels/svm/nu.py</extracomment>
        <translation>각 클래스는 점마다 1/N씩 ν/2를 맡아야 하는데, 작은 클래스의 점이 모자랍니다.</translation>
    </message>
    <message>
        <source>This ν allows too few margin errors for the overlap, so w shrinks to zero.</source>
        <extracomment>panels/svm/nu.py</extracomment>
        <translation>이 ν는 겹친 정도에 비해 마진 오류를 너무 적게 허용해서 w가 0으로 줄어듭니다.</translation>
    </message>
    <message>
        <source>ν (click to set it)</source>
        <extracomment>panels/svm/nu.py</extracomment>
        <translation>ν (클릭해서 설정)</translation>
    </message>
    <message>
        <source>fraction of the points</source>
        <extracomment>panels/svm/nu.py</extracomment>
        <translation>점의 비율</translation>
    </message>
    <message>
        <source>Use the ν-SVM</source>
        <extracomment>panels/needs.py</extracomment>
        <translation>ν-SVM 사용</translation>
    </message>
    <message>
        <source>support vectors</source>
        <extracomment>panels/svm/nu.py</extracomment>
        <translation>서포트 벡터</translation>
    </message>
    <message>
        <source>largest ν</source>
        <extracomment>panels/svm/nu.py</extracomment>
        <translation>최대 ν</translation>
    </message>
    <message>
        <source>margin errors</source>
        <extracomment>panels/svm/nu.py</extracomment>
        <translation>마진 오류</translation>
    </message>
    <message>
        <source>infeasible</source>
        <extracomment>panels/svm/nu.py</extracomment>
        <translation>불가능</translation>
    </message>
    <message>
        <source>no margin</source>
        <extracomment>panels/svm/nu.py</extracomment>
        <translation>마진 없음</translation>
    </message>
    <message>
        <source>Many lines make no mistakes. Drag the handles to find the one with most room.</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>틀리지 않는 직선은 많습니다. 손잡이를 끌어 여유가 가장 큰 것을 찾아보세요.</translation>
    </message>
    <message>
        <source>signed distance from your line</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>내 직선에서의 부호 있는 거리</translation>
    </message>
    <message>
        <source>Your own line</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>내가 긋는 직선</translation>
    </message>
    <message>
        <source>The best line has nearest points on both sides: any turn or shift loses margin.</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>최적의 직선은 양쪽 모두에 가장 가까운 점이 있습니다. 돌리거나 옮기면 마진이 줄어듭니다.</translation>
    </message>
    <message>
        <source>Drag the two purple handles on the canvas until every point is on its own side.</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>모든 점이 제 편에 놓일 때까지 캔버스의 보라색 손잡이 두 개를 끌어 보세요.</translation>
    </message>
    <message>
        <source>your margin</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>내 마진</translation>
    </message>
    <message>
        <source>Hide the best line</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>최적의 직선 숨기기</translation>
    </message>
    <message>
        <source>Reveal the best line</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>최적의 직선 보기</translation>
    </message>
    <message>
        <source>score, % of the best</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>점수 (최적 대비 %)</translation>
    </message>
    <message>
        <source>The best line could not be certified, so no score.</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>최적의 직선을 보증하지 못해 점수가 없습니다.</translation>
    </message>
    <message>
        <source>mistake</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>오분류</translation>
    </message>
    <message>
        <source>nearest point</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>가장 가까운 점</translation>
    </message>
    <message>
        <source>best</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>최적</translation>
    </message>
    <message>
        <source>mistakes</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>오분류</translation>
    </message>
    <message>
        <source>score</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>점수</translation>
    </message>
    <message>
        <source>its distance</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>그 거리</translation>
    </message>
    <message>
        <source>A line needs two different ends between −1e100 and 1e100.</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>직선에는 −1e100과 1e100 사이의 서로 다른 두 끝점이 필요합니다.</translation>
    </message>
    <message>
        <source>No line separates these points. Drag the two handles to lower the soft margin&apos;s cost at C = {C} instead.</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>이 점들을 분리하는 직선은 없습니다. 대신 손잡이를 끌어 C = {C}인 소프트 마진의 비용을 낮춰 보세요.</translation>
    </message>
    <message>
        <source>your line</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>내 직선</translation>
    </message>
    <message>
        <source>your cost</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>내 비용</translation>
    </message>
    <message>
        <source>best line</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>최적의 직선</translation>
    </message>
    <message>
        <source>Move mine onto it</source>
        <extracomment>panels/svm/own_line.py</extracomment>
        <translation>내 직선을 그 위로</translation>
    </message>
    <message>
        <source>Of the Gaussian on each point. This is not the kernel&apos;s σ.</source>
        <extracomment>panels/svm/parzen.py</extracomment>
        <translation>각 점에 놓는 가우시안의 폭입니다. 커널의 σ와는 다릅니다.</translation>
    </message>
    <message>
        <source>The Parzen limit</source>
        <extracomment>panels/svm/parzen.py</extracomment>
        <translation>파젠 밀도 추정기의 극한</translation>
    </message>
    <message>
        <source>No line separates these points, so there is no maximum-margin line to tend to.</source>
        <extracomment>panels/svm/parzen.py</extracomment>
        <translation>이 점들을 분리하는 직선이 없어서 다가갈 최대 마진 직선도 없습니다.</translation>
    </message>
    <message>
        <source>At this σ no line does better than calling everything one class. Lower σ.</source>
        <extracomment>panels/svm/parzen.py</extracomment>
        <translation>이 σ에서는 어떤 직선도 모두 한 클래스라고 하는 것보다 낫지 않습니다. σ를 낮추세요.</translation>
    </message>
    <message>
        <source>Lower σ: only the nearest points still count, and the two lines become one.</source>
        <extracomment>panels/svm/parzen.py</extracomment>
        <translation>σ를 낮춰 보세요. 가장 가까운 점들만 영향을 주게 되고 두 직선이 하나가 됩니다.</translation>
    </message>
    <message>
        <source>signed distance from the Parzen line</source>
        <extracomment>panels/svm/parzen.py</extracomment>
        <translation>파젠 직선에서의 부호 있는 거리</translation>
    </message>
    <message>
        <source>density</source>
        <extracomment>panels/svm/parzen.py</extracomment>
        <translation>밀도</translation>
    </message>
    <message>
        <source>angle</source>
        <extracomment>panels/svm/parzen.py</extracomment>
        <translation>각도</translation>
    </message>
    <message>
        <source>error E</source>
        <extracomment>panels/svm/parzen.py</extracomment>
        <translation>오차 E</translation>
    </message>
    <message>
        <source>maximum margin</source>
        <extracomment>panels/svm/parzen.py</extracomment>
        <translation>최대 마진</translation>
    </message>
    <message>
        <source>Parzen line</source>
        <extracomment>panels/svm/parzen.py</extracomment>
        <translation>파젠 직선</translation>
    </message>
    <message>
        <source>Click to try a setting: too stiff and too flexible both fail on unseen points.</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>클릭해서 설정을 시험해 보세요. 너무 뻣뻣해도 너무 유연해도 처음 보는 점에서 틀립니다.</translation>
    </message>
    <message>
        <source>Choosing C and σ</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>C와 σ 고르기</translation>
    </message>
    <message>
        <source>no fit</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>적합 없음</translation>
    </message>
    <message>
        <source>Cross-validation needs at least two points in each of two classes.</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>교차 검증에는 두 클래스 각각에 점이 두 개 이상 필요합니다.</translation>
    </message>
    <message>
        <source>Error in %, by {folds}-fold cross-validation</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>{folds}겹 교차 검증 오차 (%)</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>계속</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>중지</translation>
    </message>
    <message>
        <source>training error</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>훈련 오차</translation>
    </message>
    <message>
        <source>CV error</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>검증 오차</translation>
    </message>
    <message>
        <source>best CV error</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>최소 검증 오차</translation>
    </message>
    <message>
        <source>Stopped after {done} of {all} cells</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>{all}칸 중 {done}칸에서 중지됨</translation>
    </message>
    <message>
        <source>Use the best</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>최적값 사용</translation>
    </message>
    <message>
        <source>error, %</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>오차 (%)</translation>
    </message>
    <message>
        <source>current</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>현재</translation>
    </message>
    <message>
        <source>held-out error</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>시험용 점 오차</translation>
    </message>
    <message>
        <source>Updating: {done} of {all} cells</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>갱신 중: {all}칸 중 {done}칸</translation>
    </message>
    <message>
        <source>Cross-validating: {done} of {all} cells</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>교차 검증 중: {all}칸 중 {done}칸</translation>
    </message>
    <message>
        <source>position along w, y(x)/‖w‖</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>w 방향의 위치, y(x)/‖w‖</translation>
    </message>
    <message>
        <source>In this kernel&apos;s feature space the hulls are apart, and the listed points make their closest points.</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>이 커널의 특징 공간에서는 두 볼록 껍질이 떨어져 있고, 표의 점들이 그 최근접점을 만듭니다.</translation>
    </message>
    <message>
        <source>Separable or not</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>분리 가능 여부</translation>
    </message>
    <message>
        <source>feature</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>특징</translation>
    </message>
    <message>
        <source>Looking for the closest points of the two hulls…</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>두 볼록 껍질의 최근접점을 찾는 중…</translation>
    </message>
    <message>
        <source>The listed points of each class have the same weighted mean of φ(x), and no boundary can put that mean on both its sides.</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>표에 있는 각 클래스의 점들은 φ(x)의 가중 평균이 같습니다. 어떤 경계도 그 평균을 양쪽에 동시에 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>The hulls are apart. The maximum-margin boundary is the perpendicular bisector of their closest points.</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>두 볼록 껍질이 떨어져 있습니다. 최대 마진 경계는 그 최근접점들의 수직 이등분선입니다.</translation>
    </message>
    <message>
        <source>point</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>점</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>예</translation>
    </message>
    <message>
        <source>separable</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>분리 가능</translation>
    </message>
    <message>
        <source>points used</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>쓰인 점</translation>
    </message>
    <message>
        <source>Use the hard margin</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>하드 마진 사용</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>아니요</translation>
    </message>
    <message>
        <source>If the hulls are apart, it is by too little for the solver to certify.</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>두 볼록 껍질이 떨어져 있더라도 풀이기가 보증하기에는 간격이 너무 작습니다.</translation>
    </message>
    <message>
        <source>overlap</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>겹친 곳</translation>
    </message>
    <message>
        <source>shared area</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>겹친 넓이</translation>
    </message>
    <message>
        <source>bisector</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>수직 이등분선</translation>
    </message>
    <message>
        <source>closest points c₋, c₊</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>최근접점 c₋, c₊</translation>
    </message>
    <message>
        <source>Use the linear kernel</source>
        <extracomment>panels/parts/side_fits.py</extracomment>
        <translation>선형 커널 사용</translation>
    </message>
    <message>
        <source>Use separable points</source>
        <extracomment>panels/parts/side_fits.py</extracomment>
        <translation>분리되는 점 사용</translation>
    </message>
    <message>
        <source>slack ξₙ</source>
        <extracomment>panels/parts/slack.py</extracomment>
        <translation>슬랙 ξₙ</translation>
    </message>
    <message>
        <source>slack ξₙ ({shown} of {n})</source>
        <extracomment>panels/parts/slack.py</extracomment>
        <translation>슬랙 ξₙ ({n}개 중 {shown}개)</translation>
    </message>
    <message>
        <source>Point anywhere: only support vectors add a term, so the rest can be removed.</source>
        <extracomment>panels/svm/sparsity.py</extracomment>
        <translation>아무 곳이나 가리켜 보세요. 서포트 벡터만 항을 더하므로 나머지는 없애도 됩니다.</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <extracomment>panels/svm/sparsity.py</extracomment>
        <translation>희소성</translation>
    </message>
    <message>
        <source>b and the terms aₙtₙk(x, xₙ), added up</source>
        <extracomment>panels/svm/sparsity.py</extracomment>
        <translation>b와 항 aₙtₙk(x, xₙ)의 누적 합</translation>
    </message>
    <message>
        <source>With no point to pin the margin, {n} with aₙ = 0 limits b, and stays as well.</source>
        <extracomment>panels/svm/sparsity.py</extracomment>
        <translation>마진을 고정하는 점이 없어서, aₙ = 0인 점 {n}개도 b를 제한하므로 함께 남습니다.</translation>
    </message>
    <message>
        <source>With no point to pin the margin, {n} with aₙ = 0 limit b, and stay as well.</source>
        <extracomment>panels/svm/sparsity.py</extracomment>
        <translation>마진을 고정하는 점이 없어서, aₙ = 0인 점 {n}개도 b를 제한하므로 함께 남습니다.</translation>
    </message>
    <message>
        <source>Only support vectors are here. Point anywhere to see their terms add up.</source>
        <extracomment>panels/svm/sparsity.py</extracomment>
        <translation>서포트 벡터만 남았습니다. 아무 곳이나 가리켜 항이 더해지는 것을 보세요.</translation>
    </message>
    <message>
        <source>Points with aₙ = 0 add no term: remove them, keeping νN, and nothing moves.</source>
        <extracomment>panels/svm/sparsity.py</extracomment>
        <translation>aₙ = 0인 점은 항을 더하지 않습니다. νN을 유지하며 없애면 아무것도 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>Here the terms are too large to add up in 64-bit numbers.</source>
        <extracomment>panels/svm/sparsity.py</extracomment>
        <translation>여기서는 항이 너무 커서 64비트 수로 더할 수 없습니다.</translation>
    </message>
    <message>
        <source>Keep only the support vectors</source>
        <extracomment>panels/svm/sparsity.py</extracomment>
        <translation>서포트 벡터만 남기기</translation>
    </message>
    <message>
        <source>rest</source>
        <extracomment>panels/svm/sparsity.py</extracomment>
        <translation>나머지</translation>
    </message>
    <message>
        <source>{drawn} of {count} points drawn</source>
        <extracomment>panels/parts/straight.py</extracomment>
        <translation>점 {count}개 중 {drawn}개 표시</translation>
    </message>
    <message>
        <source>The bias b</source>
        <extracomment>panels/svm/threshold.py</extracomment>
        <translation>편향 b</translation>
    </message>
    <message>
        <source>Every margin vector gives the same b; the mean only evens out rounding.</source>
        <extracomment>panels/svm/threshold.py</extracomment>
        <translation>모든 마진 벡터가 같은 b를 줍니다. 평균은 반올림 오차를 고를 뿐입니다.</translation>
    </message>
    <message>
        <source>gives b</source>
        <extracomment>panels/svm/threshold.py</extracomment>
        <translation>b를 정함</translation>
    </message>
    <message>
        <source>limits b</source>
        <extracomment>panels/svm/threshold.py</extracomment>
        <translation>b를 제한함</translation>
    </message>
    <message>
        <source>margin vectors</source>
        <extracomment>panels/svm/threshold.py</extracomment>
        <translation>마진 벡터</translation>
    </message>
    <message>
        <source>No aₙ is between 0 and C, so any b in the band is best: take its middle.</source>
        <extracomment>panels/svm/threshold.py</extracomment>
        <translation>0과 C 사이인 aₙ이 없어서 띠 안의 모든 b가 최적입니다. 그 가운데를 택합니다.</translation>
    </message>
    <message>
        <source>No aₙ is between 0 and C, so b is chosen in the band, together with ρ.</source>
        <extracomment>panels/svm/threshold.py</extracomment>
        <translation>0과 C 사이인 aₙ이 없어서 b는 ρ와 함께 띠 안에서 정해집니다.</translation>
    </message>
    <message>
        <source>their spread</source>
        <extracomment>panels/svm/threshold.py</extracomment>
        <translation>그 편차</translation>
    </message>
    <message>
        <source>at least</source>
        <extracomment>panels/svm/threshold.py</extracomment>
        <translation>하한</translation>
    </message>
    <message>
        <source>at most</source>
        <extracomment>panels/svm/threshold.py</extracomment>
        <translation>상한</translation>
    </message>
    <message>
        <source>ν is too small for this overlap: the margin has no width, or too little for 64-bit numbers to resolve.</source>
        <extracomment>methods/nu_svm.py</extracomment>
        <translation>겹친 정도에 비해 ν가 너무 작습니다. 마진의 폭이 없거나, 64비트 수로 구별하기에는 너무 좁습니다.</translation>
    </message>
    <message>
        <source>A scene needs at least one output.</source>
        <extracomment>scene/outputs.py</extracomment>
        <translation>장면에는 출력값이 하나 이상 필요합니다.</translation>
    </message>
    <message>
        <source>Step function</source>
        <extracomment>scene/samples.py</extracomment>
        <translation>계단 함수</translation>
    </message>
    <message>
        <source>There must be a name for each of two to six classes.</source>
        <extracomment>scene/scene.py</extracomment>
        <translation>2~6개의 클래스마다 이름이 있어야 합니다.</translation>
    </message>
    <message>
        <source>A scaling needs finite shifts and positive scales.</source>
        <extracomment>graphics/coordinates.py</extracomment>
        <translation>표준화에는 유한한 이동량과 양수인 배율이 필요합니다.</translation>
    </message>
    <message>
        <source>Click anywhere to add a point. Drag one, and the fit follows.</source>
        <extracomment>ui/shell/application.py</extracomment>
        <translation>아무 곳이나 클릭해 점을 추가하세요. 점을 끌면 적합이 따라옵니다.</translation>
    </message>
    <message>
        <source>Lesson of {n} step</source>
        <extracomment>files/earlier.py</extracomment>
        <translation>{n}단계 수업</translation>
    </message>
    <message>
        <source>Lesson of {n} steps</source>
        <extracomment>files/earlier.py</extracomment>
        <translation>{n}단계 수업</translation>
    </message>
    <message>
        <source>Another window&apos;s lesson</source>
        <extracomment>files/earlier.py</extracomment>
        <translation>다른 창의 수업</translation>
    </message>
    <message>
        <source>Another window</source>
        <extracomment>files/earlier.py</extracomment>
        <translation>다른 창</translation>
    </message>
    <message>
        <source>The autosaved work is kept as “{path}”. {cause}</source>
        <extracomment>ui/documents/autosave.py</extracomment>
        <translation>자동 저장된 작업을 “{path}”에 보관했습니다. {cause}</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <extracomment>ui/canvas/banners.py</extracomment>
        <translation>적합 중…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>ui/canvas/banners.py</extracomment>
        <translation>취소</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/canvas/banners.py</extracomment>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Canvas</source>
        <extracomment>ui/canvas/canvas.py</extracomment>
        <translation>캔버스</translation>
    </message>
    <message>
        <source>Point {n}</source>
        <extracomment>ui/canvas/hover.py</extracomment>
        <translation>{n}번 점</translation>
    </message>
    <message>
        <source>Weights</source>
        <extracomment>ui/canvas/weights.py</extracomment>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Previous step</source>
        <extracomment>ui/classroom/card.py</extracomment>
        <translation>이전 단계</translation>
    </message>
    <message>
        <source>Next step</source>
        <extracomment>ui/classroom/card.py</extracomment>
        <translation>다음 단계</translation>
    </message>
    <message>
        <source>Reset this step</source>
        <extracomment>ui/classroom/card.py</extracomment>
        <translation>이 단계 초기화</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <extracomment>ui/classroom/card.py</extracomment>
        <translation>수업 나가기</translation>
    </message>
    <message>
        <source>Show all controls</source>
        <extracomment>ui/classroom/card.py</extracomment>
        <translation>모든 조절기 보기</translation>
    </message>
    <message>
        <source>Try it.</source>
        <extracomment>ui/classroom/card.py</extracomment>
        <translation>해 보세요.</translation>
    </message>
    <message>
        <source>This lesson has no steps yet.</source>
        <extracomment>ui/classroom/course.py</extracomment>
        <translation>이 수업에는 아직 단계가 없습니다.</translation>
    </message>
    <message>
        <source>Step {n}</source>
        <extracomment>ui/classroom/course.py</extracomment>
        <translation>{n}단계</translation>
    </message>
    <message>
        <source>Only the first {limit} letters are kept.</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>처음 {limit}자만 남습니다.</translation>
    </message>
    <message>
        <source>My lesson</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>내 수업</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>수업 제목</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>제목</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>설명</translation>
    </message>
    <message>
        <source>To try</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>해 볼 것</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>조절기</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>위로</translation>
    </message>
    <message>
        <source>Move down</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>아래로</translation>
    </message>
    <message>
        <source>Add the current scene</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>현재 장면 추가</translation>
    </message>
    <message>
        <source>Use the current scene</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>현재 장면으로 교체</translation>
    </message>
    <message>
        <source>Show this step</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>이 단계 보기</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>없애기</translation>
    </message>
    <message>
        <source>Bring back</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>되살리기</translation>
    </message>
    <message>
        <source>New lesson</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>새 수업</translation>
    </message>
    <message>
        <source>Save lesson…</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>수업 저장…</translation>
    </message>
    <message>
        <source>The toolbar</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>도구 모음</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>ui/controls/tools.py</extracomment>
        <translation>추가</translation>
    </message>
    <message>
        <source>Click to add a point, or drag one to move it.</source>
        <extracomment>ui/controls/tools.py</extracomment>
        <translation>클릭해 점을 추가하거나, 점을 끌어 옮기세요.</translation>
    </message>
    <message>
        <source>Brush</source>
        <extracomment>ui/controls/tools.py</extracomment>
        <translation>붓</translation>
    </message>
    <message>
        <source>Drag to spray points.</source>
        <extracomment>ui/controls/tools.py</extracomment>
        <translation>끌어서 점을 뿌리세요.</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>ui/controls/tools.py</extracomment>
        <translation>지우개</translation>
    </message>
    <message>
        <source>Click or drag over points to erase them.</source>
        <extracomment>ui/controls/tools.py</extracomment>
        <translation>점을 클릭하거나 그 위로 끌어서 지우세요.</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>ui/controls/tools.py</extracomment>
        <translation>선택</translation>
    </message>
    <message>
        <source>Drag a box, then move, delete or relabel.</source>
        <extracomment>ui/controls/tools.py</extracomment>
        <translation>상자로 고른 뒤 옮기거나 지우거나 클래스를 바꾸세요.</translation>
    </message>
    <message>
        <source>Pan</source>
        <extracomment>ui/controls/tools.py</extracomment>
        <translation>이동</translation>
    </message>
    <message>
        <source>Drag to pan, and scroll to zoom.</source>
        <extracomment>ui/controls/tools.py</extracomment>
        <translation>끌어서 화면을 옮기고, 스크롤해서 확대하세요.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>새로 만들기</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>저장</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>ui/documents/open_save.py</extracomment>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Export a picture…</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>그림 내보내기…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Copy the scene</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>장면 복사</translation>
    </message>
    <message>
        <source>Copy the canvas</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>캔버스 복사</translation>
    </message>
    <message>
        <source>Copy the panel</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>패널 복사</translation>
    </message>
    <message>
        <source>Copy as Python</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>Python 코드로 복사</translation>
    </message>
    <message>
        <source>Paste a table or scene</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>표나 장면 붙여넣기</translation>
    </message>
    <message>
        <source>Select all</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>모두 선택</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Change to the next class</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>다음 클래스로 바꾸기</translation>
    </message>
    <message>
        <source>Hold out for testing, or put back</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>시험용으로 빼기 또는 되돌리기</translation>
    </message>
    <message>
        <source>Draw again</source>
        <extracomment>ui/controls/sidebar.py</extracomment>
        <translation>다시 뽑기</translation>
    </message>
    <message>
        <source>Add a class</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>클래스 추가</translation>
    </message>
    <message>
        <source>Clear all points</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>모든 점 지우기</translation>
    </message>
    <message>
        <source>At the top of the dual, the KKT conditions sort the points into two kinds. A few lie on the margin and hold it in place with aₙ &gt; 0: the support vectors. All the others have aₙ = 0.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>듀얼의 꼭대기에서 KKT 조건은 점을 두 종류로 나눕니다. 몇 개는 마진 위에서 aₙ &gt; 0으로 마진을 받칩니다. 이것이 서포트 벡터입니다. 나머지는 모두 aₙ = 0입니다.</translation>
    </message>
    <message>
        <source>Regression</source>
        <extracomment>files/earlier.py</extracomment>
        <translation>회귀</translation>
    </message>
    <message>
        <source>SVM</source>
        <extracomment>files/earlier.py</extracomment>
        <translation>SVM</translation>
    </message>
    <message>
        <source>Fit the view to the points</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>점에 화면 맞추기</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>축소</translation>
    </message>
    <message>
        <source>Pin this fit to compare</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>이 적합을 고정해서 비교</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>발표</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>어두운 테마</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>언어</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>수업 열기…</translation>
    </message>
    <message>
        <source>Add this scene as a step</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>이 장면을 단계로 추가</translation>
    </message>
    <message>
        <source>Edit my lesson…</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>내 수업 편집…</translation>
    </message>
    <message>
        <source>Edit a copy of this lesson…</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>이 수업의 사본 편집…</translation>
    </message>
    <message>
        <source>Keyboard and mouse</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>키보드와 마우스</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>정보</translation>
    </message>
    <message>
        <source>PRML Playground {version}. Symbols and equation numbers follow C. M. Bishop, Pattern Recognition and Machine Learning (2006).</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>PRML Playground {version}. 기호와 식 번호는 C. M. Bishop, Pattern Recognition and Machine Learning (2006)을 따릅니다.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>데이터(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>수업(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Open recent</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>최근 파일 열기</translation>
    </message>
    <message>
        <source>Earlier work</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>이전 작업</translation>
    </message>
    <message>
        <source>Export the points as CSV…</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>점을 CSV로 내보내기…</translation>
    </message>
    <message>
        <source>Export the points as LIBSVM text…</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>점을 LIBSVM 텍스트로 내보내기…</translation>
    </message>
    <message>
        <source>Export the weights…</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>가중치 내보내기…</translation>
    </message>
    <message>
        <source>Export the multipliers…</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>승수 내보내기…</translation>
    </message>
    <message>
        <source>As the system</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>시스템 언어</translation>
    </message>
    <message>
        <source>Span the points as they are now</source>
        <extracomment>ui/controls/fields.py</extracomment>
        <translation>지금의 점들에 범위 맞추기</translation>
    </message>
    <message>
        <source>auto</source>
        <extracomment>ui/controls/fields.py</extracomment>
        <translation>자동</translation>
    </message>
    <message>
        <source>Span from</source>
        <extracomment>ui/controls/fields.py</extracomment>
        <translation>범위의 시작</translation>
    </message>
    <message>
        <source>Span to</source>
        <extracomment>ui/controls/fields.py</extracomment>
        <translation>범위의 끝</translation>
    </message>
    <message>
        <source>“{text}” is not a class. The classes are {names}.</source>
        <extracomment>ui/controls/points_table.py</extracomment>
        <translation>“{text}”은(는) 클래스가 아닙니다. 있는 클래스: {names}.</translation>
    </message>
    <message>
        <source>Ticked points are held out: tested, but not fitted.</source>
        <extracomment>ui/controls/points_table.py</extracomment>
        <translation>체크한 점은 시험용입니다. 적합에는 쓰지 않고 시험에만 씁니다.</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>ui/controls/points_table.py</extracomment>
        <translation>클래스</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>ui/controls/points_table.py</extracomment>
        <translation>시험</translation>
    </message>
    <message>
        <source>“{text}” is ambiguous. Type it without the comma.</source>
        <extracomment>ui/controls/scales.py</extracomment>
        <translation>“{text}”은(는) 뜻이 분명하지 않습니다. 쉼표 없이 입력하세요.</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <extracomment>ui/controls/scales.py</extracomment>
        <translation>“{text}”은(는) 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>Fit on inputs shifted and scaled to zero mean and unit variance, as measured when this is switched on. The axes keep your units; widths and weights are in the new ones.</source>
        <extracomment>ui/controls/sidebar.py</extracomment>
        <translation>켜는 시점의 값으로 입력을 평균 0, 분산 1이 되게 바꾸어 적합합니다. 축은 원래 단위를 유지하고, 폭과 가중치는 새 단위를 씁니다.</translation>
    </message>
    <message>
        <source>Data</source>
        <extracomment>ui/controls/sidebar.py</extracomment>
        <translation>데이터</translation>
    </message>
    <message>
        <source>Model</source>
        <extracomment>ui/controls/sidebar.py</extracomment>
        <translation>모델</translation>
    </message>
    <message>
        <source>A curve through noise</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>노이즈 속의 곡선</translation>
    </message>
    <message>
        <source>These 20 points are sin 2πx plus noise. We want to predict t at a new x, so we fit a curve: here a cubic. The rest of the lesson asks what such a curve is made of, and which one is best.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>이 점 20개는 sin 2πx에 노이즈를 더한 것입니다. 새로운 x에서 t를 예측하려고 곡선을 적합합니다. 여기서는 삼차식입니다. 이제 이런 곡선이 무엇으로 이루어지고 어느 것이 가장 좋은지 살펴봅니다.</translation>
    </message>
    <message>
        <source>Drag a point, and click to add another. Then set Degree to 1: a line cannot follow the wave.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>점을 끌어 보고, 클릭해서 하나 더 추가하세요. 그다음 차수를 1로 하세요. 직선은 물결을 따라가지 못합니다.</translation>
    </message>
    <message>
        <source>Adding up simple shapes</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>간단한 모양 더하기</translation>
    </message>
    <message>
        <source>A cubic is a weighted sum of 1, x, x² and x³, but any fixed functions will do. Here are seven Gaussian bumps and a constant, φ₀ = 1. That makes M = 8 weights to choose.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>삼차식은 1, x, x², x³의 가중합이지만, 고정된 함수라면 무엇이든 됩니다. 여기에는 가우시안 봉우리 일곱 개와 상수 φ₀ = 1이 있습니다. 골라야 할 가중치는 M = 8개입니다.</translation>
    </message>
    <message>
        <source>A sigmoid is a smooth step from 0 to 1, and tanh is one from −1 to 1. Added up, a few steps make the wave too. What counts is the set of curves that a basis can reach.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>시그모이드는 0에서 1로, tanh는 −1에서 1로 오르는 매끄러운 계단입니다. 계단 몇 개를 더해도 물결이 됩니다. 중요한 것은 기저가 만들 수 있는 곡선의 집합입니다.</translation>
    </message>
    <message>
        <source>The pinned fit is a polynomial and the current one is a spline, with eight weights each. Every power of x reaches across the whole axis. Each basis function of the spline covers only a short stretch.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>고정한 적합은 다항식이고 현재 적합은 스플라인이며, 가중치는 각각 여덟 개입니다. x의 거듭제곱은 축 전체에 미칩니다. 스플라인의 각 기저 함수는 짧은 구간만 덮습니다.</translation>
    </message>
    <message>
        <source>Drag the two bars until E_D is below 2.5. Then press “Snap to the best w” to see what was left to gain.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>E_D가 2.5보다 작아질 때까지 막대 두 개를 끌어 보세요. 그다음 “최적 w로 맞추기”를 눌러 얼마나 더 줄어드는지 보세요.</translation>
    </message>
    <message>
        <source>Select all the points with Ctrl+A, and raise them with the ↑ key. Of all the weights, only w₀ changes.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>Ctrl+A로 모든 점을 고르고 ↑ 키로 올리세요. 가중치 중 w₀만 바뀝니다.</translation>
    </message>
    <message>
        <source>When points arrive in a stream, we can learn from each and then forget it. Starting from w = 0, every step goes downhill on the error of one point. In 120 steps, w has zigzagged most of the way to the batch solution.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>점이 잇달아 들어오면 하나씩 배우고 잊어도 됩니다. w = 0에서 시작해 매 단계 한 점의 오차를 따라 내려갑니다. 120단계 동안 w는 지그재그로 일괄 해에 거의 다가갔습니다.</translation>
    </message>
    <message>
        <source>Press Play: w jitters around the star. Then raise Learning rate to 3. The steps overshoot, and the run diverges.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>재생을 누르면 w가 별 주위에서 흔들립니다. 그다음 학습률을 3으로 높이세요. 단계마다 지나쳐서 발산합니다.</translation>
    </message>
    <message>
        <source>A penalty acts like a budget: w must stay in a region around zero. With q = 2, ridge, the region is a disc. With q = 1, the lasso, it is a diamond, and the best w in it has w₀ = 0. Here x is standardised, so w₀ is the line&apos;s height at the mean x.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>벌점은 예산과 같아서 w가 0 주위의 영역에 머물러야 합니다. q = 2인 릿지에서는 영역이 원판입니다. q = 1인 라쏘에서는 마름모이고, 그 안의 최적 w에서 w₀ = 0입니다. x를 표준화했으므로 w₀는 x의 평균에서 직선의 높이입니다.</translation>
    </message>
    <message>
        <source>Raise ln λ to 2, and more weights reach zero. Then press “Use ridge, q = 2”: no zero is left.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>ln λ를 2로 높이면 더 많은 가중치가 0이 됩니다. 그다음 “릿지 사용, q = 2”를 누르면 0이 하나도 남지 않습니다.</translation>
    </message>
    <message>
        <source>The evidence is the probability that a model gives to the targets before it is fitted. A line cannot explain them, and degree 9 spreads its bets too widely. With this prior the cubic wins, narrowly.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>증거는 모델이 적합되기 전에 표적값에 주는 확률입니다. 직선은 표적값을 설명하지 못하고, 9차식은 확률을 너무 넓게 나눕니다. 이 사전 분포에서는 삼차식이 근소하게 이깁니다.</translation>
    </message>
    <message>
        <source>Set Degree to 1: the evidence plunges. Set Degree to 9: the fit is about as good as the cubic&apos;s, but the evidence is lower.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>차수를 1로 하면 증거가 뚝 떨어집니다. 차수를 9로 하면 삼차식만큼 잘 맞지만 증거는 더 작습니다.</translation>
    </message>
    <message>
        <source>Raise Regularisation to 4. λ‖w‖² grows fourfold, and the margin keeps its width.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>정규화를 4로 높이세요. λ‖w‖²은 네 배가 되고 마진의 폭은 그대로입니다.</translation>
    </message>
    <message>
        <source>When the classes overlap, a boundary that gets every point right is fitting noise. So we let a point cross its margin by a slack ξₙ, and charge C for each unit. The red strokes mark the points that do.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>클래스가 겹칠 때 모든 점을 맞히는 경계는 노이즈를 적합한 것입니다. 그래서 점이 슬랙 ξₙ만큼 마진을 넘게 하고 단위마다 C의 비용을 매깁니다. 빨간 선분이 그런 점들입니다.</translation>
    </message>
    <message>
        <source>Raise Penalty to 100 to uncover the pinned boundary. Undo, and the two coincide again.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>벌점을 100으로 높여 고정한 경계를 드러내세요. 실행 취소하면 둘이 다시 겹칩니다.</translation>
    </message>
    <message>
        <source>A machine knows only two classes. For three, we can train one machine for each class against all the others. Their answers can clash: no class claims the centre, and farther out two claim the same place.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>분류기는 두 클래스만 압니다. 셋이라면 각 클래스를 나머지 전체와 가르는 분류기를 하나씩 훈련할 수 있습니다. 답은 충돌할 수 있습니다. 가운데는 아무도 차지하지 않고, 바깥에서는 둘이 같은 곳을 차지합니다.</translation>
    </message>
    <message>
        <source>Press “Next machine” three times. Each machine cuts off one class, and ignores what the others do.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>“다음 분류기”를 세 번 누르세요. 각 분류기는 한 클래스만 잘라 내고 다른 분류기는 신경 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>A tube for regression</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>회귀를 위한 튜브</translation>
    </message>
    <message>
        <source>Drag the outlier on the right straight down. However far it goes, the tube stays where it is.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>오른쪽의 이상점을 똑바로 아래로 끌어 보세요. 아무리 멀리 가도 튜브는 그대로입니다.</translation>
    </message>
    <message>
        <source>Steps instead of bumps</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>봉우리 대신 계단</translation>
    </message>
    <message>
        <source>There are no shared points of number {n}.</source>
        <extracomment>files/documents.py</extracomment>
        <translation>{n}번 공유 점 집합이 없습니다.</translation>
    </message>
    <message>
        <source>Your edits to {n} step</source>
        <extracomment>files/earlier.py</extracomment>
        <translation>수정한 단계 {n}개</translation>
    </message>
    <message>
        <source>Your edits to {n} steps</source>
        <extracomment>files/earlier.py</extracomment>
        <translation>수정한 단계 {n}개</translation>
    </message>
    <message>
        <source>{sample}, edited</source>
        <extracomment>files/earlier.py</extracomment>
        <translation>{sample} (수정함)</translation>
    </message>
    <message>
        <source>The folder “{path}” cannot be made: {cause}.</source>
        <extracomment>files/earlier.py</extracomment>
        <translation>“{path}” 폴더를 만들 수 없습니다: {cause}.</translation>
    </message>
    <message>
        <source>Taken as missing: {markers}.</source>
        <extracomment>files/opening.py</extracomment>
        <translation>결측값으로 처리한 값: {markers}.</translation>
    </message>
    <message>
        <source>ARFF with string attributes cannot be read. Remove them, or save it as CSV.</source>
        <extracomment>files/tables/arff.py</extracomment>
        <translation>string 속성이 있는 ARFF는 읽을 수 없습니다. 그 속성을 지우거나 CSV로 저장하세요.</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” is not a value of the declared kind for each attribute. Sparse ARFF is not read.</source>
        <extracomment>files/tables/arff.py</extracomment>
        <translation>{line}번째 줄: “{value}”의 값이 선언된 속성의 개수나 형식과 맞지 않습니다. 희소(sparse) ARFF는 읽지 않습니다.</translation>
    </message>
    <message>
        <source>The ARFF declarations up to line {line} cannot be read.</source>
        <extracomment>files/tables/arff.py</extracomment>
        <translation>{line}번째 줄까지의 ARFF 선언을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” in column “{column}” is a date or a time, and these cannot be fitted. Write them as numbers, such as 2020.5, or choose another column.</source>
        <extracomment>files/tables/dataset.py</extracomment>
        <translation>{line}번째 줄: “{column}” 열의 “{value}”은(는) 날짜 또는 시각이어서 적합할 수 없습니다. 2020.5처럼 숫자로 적거나 다른 열을 고르세요.</translation>
    </message>
    <message>
        <source>Line {line} may be the names of the columns, or a point.</source>
        <extracomment>files/tables/doubts.py</extracomment>
        <translation>{line}번째 줄은 열 이름일 수도 있고 데이터일 수도 있습니다.</translation>
    </message>
    <message>
        <source>Line {line} is not a header above the data.</source>
        <extracomment>files/tables/layout.py</extracomment>
        <translation>{line}번째 줄은 데이터 위에 있는 머리글이 아닙니다.</translation>
    </message>
    <message>
        <source>The words in line {line} cannot be matched with the columns.</source>
        <extracomment>files/tables/layout.py</extracomment>
        <translation>{line}번째 줄의 단어가 각각 어느 열의 이름인지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line} has several labels, “{value}”. Give each point one label.</source>
        <extracomment>files/tables/libsvm.py</extracomment>
        <translation>{line}번째 줄에 레이블이 여러 개(“{value}”) 있습니다. 점마다 레이블을 하나만 적으세요.</translation>
    </message>
    <message>
        <source>This is a MATLAB .mat file. Save the table as CSV, with writematrix or csvwrite.</source>
        <extracomment>files/tables/source.py</extracomment>
        <translation>MATLAB .mat 파일입니다. writematrix나 csvwrite로 표를 CSV로 저장하세요.</translation>
    </message>
    <message>
        <source>This is a NumPy .npy or .npz file. Save the table as text, with numpy.savetxt.</source>
        <extracomment>files/tables/source.py</extracomment>
        <translation>NumPy .npy 또는 .npz 파일입니다. numpy.savetxt로 표를 텍스트로 저장하세요.</translation>
    </message>
    <message>
        <source>the sample&apos;s curve</source>
        <extracomment>frames/canvas.py</extracomment>
        <translation>표본의 원래 곡선</translation>
    </message>
    <message>
        <source>margin {value} in u</source>
        <extracomment>methods/base/margin.py</extracomment>
        <translation>마진 {value} (u 기준)</translation>
    </message>
    <message>
        <source>Leave at least one of alpha and beta to the evidence.</source>
        <extracomment>models/regression/evidence.py</extracomment>
        <translation>alpha와 beta 중 적어도 하나는 증거로 정하도록 비워 두세요.</translation>
    </message>
    <message>
        <source>Use the SVM with C</source>
        <extracomment>panels/needs.py</extracomment>
        <translation>C를 쓰는 SVM 사용</translation>
    </message>
    <message>
        <source>u, the standardised x</source>
        <extracomment>panels/parts/maximum_likelihood.py</extracomment>
        <translation>u (표준화한 x)</translation>
    </message>
    <message>
        <source>The best is a stable cell. Those with less error differ only by chance, and need nearly every point as a support vector.</source>
        <extracomment>panels/svm/selection.py</extracomment>
        <translation>안정적인 칸을 최적으로 골랐습니다. 오류가 더 작은 칸은 그 차이가 우연 수준이고, 거의 모든 점이 서포트 벡터가 됩니다.</translation>
    </message>
    <message>
        <source>A scene holds at most {limit} pinned fits.</source>
        <extracomment>scene/scene.py</extracomment>
        <translation>한 장면에 고정할 수 있는 결과는 최대 {limit}개입니다.</translation>
    </message>
    <message>
        <source>A method belongs to the other task.</source>
        <extracomment>scene/scene.py</extracomment>
        <translation>다른 작업에 속하는 방법이 들어 있습니다.</translation>
    </message>
    <message>
        <source>Switch to “{method}”</source>
        <extracomment>solutions/solution.py</extracomment>
        <translation>“{method}”(으)로 바꾸기</translation>
    </message>
    <message>
        <source>This method takes at most {n} points.</source>
        <extracomment>solutions/solution.py</extracomment>
        <translation>이 방법은 점을 최대 {n}개까지 다룹니다.</translation>
    </message>
    <message>
        <source>There are no points.</source>
        <extracomment>solutions/solution.py</extracomment>
        <translation>점이 없습니다.</translation>
    </message>
    <message>
        <source>All the points are of one class.</source>
        <extracomment>solutions/solution.py</extracomment>
        <translation>모든 점이 한 클래스에 속합니다.</translation>
    </message>
    <message>
        <source>The folder “{path}” cannot be written to.</source>
        <extracomment>ui/documents/autosave.py</extracomment>
        <translation>“{path}” 폴더에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The old lesson is in File ▸ Earlier work. “Bring back” returns it here.</source>
        <extracomment>ui/classroom/editor.py</extracomment>
        <translation>쓰던 수업은 파일 ▸ 이전 작업에 있습니다. “되살리기”를 누르면 다시 가져옵니다.</translation>
    </message>
    <message>
        <source>{time} and before</source>
        <extracomment>ui/shell/commands.py</extracomment>
        <translation>{time} 이전</translation>
    </message>
    <message>
        <source>Set the lines that hold the table.</source>
        <extracomment>ui/dialogs/preview.py</extracomment>
        <translation>표가 있는 줄을 지정하세요.</translation>
    </message>
    <message>
        <source>Exponential</source>
        <extracomment>models/kernels/definitions.py</extracomment>
        <translation>지수</translation>
    </message>
    <message>
        <source>This kernel separates any distinct points. To see the gap, use fewer points or a smaller σ.</source>
        <extracomment>panels/svm/separability.py</extracomment>
        <translation>이 커널은 위치가 서로 다른 점들을 언제나 분리할 수 있습니다. 간격을 보려면 점의 수나 σ를 줄여 보세요.</translation>
    </message>
    <message>
        <source>That setting belongs to another method than the one in use.</source>
        <extracomment>scene/tuning.py</extracomment>
        <translation>지금 쓰는 방법에는 없는 설정입니다.</translation>
    </message>
    <message>
        <source>The file&apos;s lines</source>
        <extracomment>ui/dialogs/table_lines.py</extracomment>
        <translation>파일의 원문</translation>
    </message>
    <message>
        <source>such as -999, n.d.</source>
        <extracomment>ui/dialogs/table_lines.py</extracomment>
        <translation>예: -999, n.d.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>ui/dialogs/table_lines.py</extracomment>
        <translation>자동</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <extracomment>ui/dialogs/table_lines.py</extracomment>
        <translation>마침표: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <extracomment>ui/dialogs/table_lines.py</extracomment>
        <translation>쉼표: 1.234,5</translation>
    </message>
    <message>
        <source>Header line</source>
        <extracomment>ui/dialogs/table_lines.py</extracomment>
        <translation>머리글 줄</translation>
    </message>
    <message>
        <source>First line of data</source>
        <extracomment>ui/dialogs/table_lines.py</extracomment>
        <translation>데이터 첫 줄</translation>
    </message>
    <message>
        <source>Last line of data</source>
        <extracomment>ui/dialogs/table_lines.py</extracomment>
        <translation>데이터 마지막 줄</translation>
    </message>
    <message>
        <source>Counts as missing</source>
        <extracomment>ui/dialogs/table_lines.py</extracomment>
        <translation>결측값 표기</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <extracomment>ui/dialogs/table_lines.py</extracomment>
        <translation>소수점 기호</translation>
    </message>
    <message>
        <source>Your work cannot be autosaved. {cause}</source>
        <extracomment>ui/documents/open_save.py</extracomment>
        <translation>작업을 자동 저장할 수 없습니다. {cause}</translation>
    </message>
    <message>
        <source>“{name}” was not saved.</source>
        <extracomment>ui/documents/open_save.py</extracomment>
        <translation>“{name}” 파일을 저장하지 않았습니다.</translation>
    </message>
    <message>
        <source>“{name}” has been changed by another window or program since it was opened or saved here. Replacing it loses those changes.</source>
        <extracomment>ui/documents/open_save.py</extracomment>
        <translation>이 창에서 열거나 저장한 뒤에 다른 창이나 프로그램이 “{name}” 파일을 바꾸었습니다. 덮어쓰면 바뀐 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <extracomment>ui/documents/open_save.py</extracomment>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>ui/shell/quitting.py</extracomment>
        <translation>그래도 종료</translation>
    </message>
    <message>
        <source>A file is still being written. The window will close when it is done.</source>
        <extracomment>ui/shell/quitting.py</extracomment>
        <translation>아직 파일을 저장하는 중입니다. 저장이 끝나면 창이 닫힙니다.</translation>
    </message>
    <message>
        <source>This could not be autosaved, and will be lost if you quit:</source>
        <extracomment>ui/shell/quitting.py</extracomment>
        <translation>다음 작업을 자동 저장하지 못했습니다. 지금 종료하면 사라집니다.</translation>
    </message>
    <message>
        <source>Lower Width to 0.02. The bumps no longer overlap, and the curve breaks into spikes that miss the points between them.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>폭을 0.02로 낮추세요. 봉우리가 더는 겹치지 않아 곡선이 가시처럼 끊기고 그 사이의 점들을 놓칩니다.</translation>
    </message>
    <message>
        <source>Press “Switch to tanh”. The weights change, and the curve stays where it is.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>“tanh로 바꾸기”를 누르세요. 가중치는 바뀌고 곡선은 그대로입니다.</translation>
    </message>
    <message>
        <source>Global or local</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>전역인가 국소인가</translation>
    </message>
    <message>
        <source>Press “Pin again”, then drag the ringed point up. The ends of the curve hardly move.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>“다시 고정”을 누른 뒤 고리가 있는 점을 위로 끌어 보세요. 곡선의 양 끝은 거의 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>Choose the weights yourself</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>가중치를 직접 고르기</translation>
    </message>
    <message>
        <source>With the basis fixed, only the weights are left to choose. A straight line has two: its height w₀ and its slope w₁. We score them by E_D, half the sum of the squared misses.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>기저를 정하고 나면 가중치만 고르면 됩니다. 직선에는 높이 w₀와 기울기 w₁, 두 개가 있습니다. 빗나간 거리의 제곱합의 절반인 E_D로 점수를 매깁니다.</translation>
    </message>
    <message>
        <source>Why square the misses?</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>왜 제곱하는가?</translation>
    </message>
    <message>
        <source>Suppose that each target is the curve plus Gaussian noise of precision β. Then the most likely weights are those with the least E_D, whatever β is. The misses that remain tell us β: their mean square is 1/β_ML.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>각 표적값이 곡선에 정밀도 β인 가우시안 노이즈를 더한 것이라고 합시다. 그러면 β와 상관없이 E_D가 최소인 가중치의 가능도가 가장 큽니다. 남은 잔차는 β를 알려 줍니다. 그 제곱의 평균이 1/β_ML입니다.</translation>
    </message>
    <message>
        <source>Raise Noise to 0.4. The bell widens, and β_ML falls to about a quarter.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>노이즈를 0.4로 높이세요. 종 모양이 넓어지고 β_ML이 약 4분의 1로 줄어듭니다.</translation>
    </message>
    <message>
        <source>The bias sets the level</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>높이를 맞추는 편향</translation>
    </message>
    <message>
        <source>One weight, w₀, multiplies a constant. It leaves the shape to the other weights, and lifts the curve until its mean over the points equals the mean target.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>가중치 w₀는 상수에 곱해집니다. 모양은 다른 가중치에 맡기고, 점들에서 곡선의 평균이 표적값의 평균과 같아질 때까지 곡선을 들어 올립니다.</translation>
    </message>
    <message>
        <source>One matrix finds them all</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>행렬 하나로 한 번에</translation>
    </message>
    <message>
        <source>There is no need to search for w_ML. Write the value of every basis function at every point in a table, Φ. Its pseudo-inverse turns the 20 targets into the 7 best weights in one step.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>w_ML을 찾아 헤맬 필요가 없습니다. 모든 점에서 모든 기저 함수의 값을 표 Φ에 적습니다. 그 유사 역행렬이 표적값 20개를 최적의 가중치 7개로 단번에 바꿉니다.</translation>
    </message>
    <message>
        <source>Lower Points to 5. The rank drops below the number of weights, and the curve meets every point.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>점을 5로 줄이세요. 랭크가 가중치 개수보다 작아지고 곡선이 모든 점을 지납니다.</translation>
    </message>
    <message>
        <source>The fit is a shadow</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>적합은 그림자</translation>
    </message>
    <message>
        <source>Three targets make one vector t in three dimensions. The values that a straight line can take at these three x fill only a plane, S. Least squares picks the place in S that is nearest to t.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>표적값 세 개는 3차원 벡터 t 하나가 됩니다. 직선이 이 세 x에서 가질 수 있는 값은 평면 S만 채웁니다. 최소 제곱은 S에서 t에 가장 가까운 곳을 고릅니다.</translation>
    </message>
    <message>
        <source>Drag the picture to turn it. Then drag the middle point down into line with the others: t lands in S.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>그림을 끌어 돌려 보세요. 그다음 가운데 점을 내려 나머지와 일직선에 놓으세요. t가 S에 닿습니다.</translation>
    </message>
    <message>
        <source>One point at a time</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>한 번에 한 점씩</translation>
    </message>
    <message>
        <source>Too good a fit</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>지나치게 잘 맞는 곡선</translation>
    </message>
    <message>
        <source>Ten weights can meet ten points exactly, noise and all. The training error is zero, yet the curve predicts new points worse than a cubic does. A penalty on large weights, of strength λ, calms it.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>가중치 열 개는 점 열 개를 노이즈까지 정확히 지날 수 있습니다. 훈련 오차는 0이지만 새 점은 삼차식보다 못 맞힙니다. 큰 가중치에 세기 λ의 벌점을 주면 곡선이 차분해집니다.</translation>
    </message>
    <message>
        <source>Press “Pick λ by cross-validation”. The training error rises, and the test error falls by more than half.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>“교차 검증으로 λ 고르기”를 누르세요. 훈련 오차는 커지고 시험 오차는 절반 아래로 줄어듭니다.</translation>
    </message>
    <message>
        <source>A penalty with corners</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>모서리가 있는 벌점</translation>
    </message>
    <message>
        <source>Set Exponent to 2. The corners go, and neither weight is zero any more.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>지수를 2로 하세요. 모서리가 사라지고 어느 가중치도 0이 아니게 됩니다.</translation>
    </message>
    <message>
        <source>The lasso drops bases</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>기저를 버리는 라쏘</translation>
    </message>
    <message>
        <source>With more weights there are more corners. Here the lasso has switched off five of the ten basis functions, and the other five still follow the wave. So λ chooses the size of the model for us.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>가중치가 많으면 모서리도 많습니다. 여기서 라쏘는 기저 함수 열 개 중 다섯 개를 껐고, 나머지 다섯 개가 여전히 물결을 따라갑니다. λ가 모델의 크기를 대신 골라 주는 셈입니다.</translation>
    </message>
    <message>
        <source>Several targets at once</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>여러 표적값을 한꺼번에</translation>
    </message>
    <message>
        <source>Now each x has three targets. Φ depends on x alone, so one pseudo-inverse serves all three, and each gets its own column of weights. One point of t₂ has been moved, and only that curve has followed.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>이제 x마다 표적값이 세 개입니다. Φ는 x에만 의존하므로 유사 역행렬 하나로 셋을 모두 풀고, 각각 자기 가중치 열을 갖습니다. t₂의 점 하나를 옮겼더니 그 곡선만 따라왔습니다.</translation>
    </message>
    <message>
        <source>Drag another point of t₂. The bars of t₁ and t₃ stay at zero.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>t₂의 다른 점을 끌어 보세요. t₁과 t₃의 막대는 0에 머뭅니다.</translation>
    </message>
    <message>
        <source>Flexible fits disagree</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>유연한 적합은 제각각</translation>
    </message>
    <message>
        <source>What does λ trade away? Imagine 100 data sets from the same source, and fit each one. With a weak penalty the fits scatter, which is variance, but their mean lies close to the true curve.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>λ는 무엇을 맞바꿀까요? 같은 원천에서 데이터 집합 100개를 뽑아 각각 적합한다고 합시다. 벌점이 약하면 적합들이 흩어지는데 이것이 분산입니다. 그래도 평균은 참 곡선에 가깝습니다.</translation>
    </message>
    <message>
        <source>Raise Points to 100. With more data the fits agree, and the variance falls by more than half.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>점을 100으로 늘리세요. 데이터가 많으면 적합들이 비슷해져 분산이 절반 아래로 줄어듭니다.</translation>
    </message>
    <message>
        <source>Stiff fits miss together</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>뻣뻣한 적합은 함께 틀림</translation>
    </message>
    <message>
        <source>With a strong penalty the fits agree, but they all fall short of the true curve in the same way. That is bias. The test error is least between the two extremes, and no λ takes it below the noise.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>벌점이 강하면 적합들은 서로 비슷하지만 모두 같은 식으로 참 곡선에 못 미칩니다. 이것이 편향입니다. 시험 오차는 두 극단 사이에서 가장 작고, 어떤 λ로도 노이즈보다 작아지지 않습니다.</translation>
    </message>
    <message>
        <source>Lower ln λ to 0. The variance grows, but bias² falls by more, and so the test error falls.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>ln λ를 0으로 낮추세요. 분산은 커지지만 편향²이 더 많이 줄어 시험 오차가 줄어듭니다.</translation>
    </message>
    <message>
        <source>Keep every plausible line</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>그럴듯한 직선은 모두</translation>
    </message>
    <message>
        <source>We never have 100 data sets. The Bayesian method uses just one, and gives every w a probability. Two points have arrived so far, and they have already ruled out most of the lines that the prior allowed.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>실제로 데이터 집합이 100개일 리는 없습니다. 베이지안 방법은 하나만 쓰고 모든 w에 확률을 줍니다. 지금까지 점 두 개가 도착했고, 벌써 사전 분포가 허용하던 직선 대부분이 배제되었습니다.</translation>
    </message>
    <message>
        <source>Press Play. As the other points arrive, the ellipse shrinks and the thin lines draw together.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>재생을 누르세요. 나머지 점이 도착하면서 타원이 줄어들고 가는 직선들이 모입니다.</translation>
    </message>
    <message>
        <source>The band admits doubt</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>불확실성을 보여 주는 띠</translation>
    </message>
    <message>
        <source>Averaging over the posterior gives a band for new targets. Its width is the noise together with our doubt about w. It is narrow near these four points, and wide where there are none.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>사후 분포에 대해 평균하면 새 표적값의 띠를 얻습니다. 그 폭은 노이즈와 w에 대한 불확실성을 합친 것입니다. 이 네 점 근처에서는 좁고 점이 없는 곳에서는 넓습니다.</translation>
    </message>
    <message>
        <source>Click to add a point where the band is widest. The band closes in around it.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>띠가 가장 넓은 곳을 클릭해 점을 추가하세요. 그 주위에서 띠가 좁아집니다.</translation>
    </message>
    <message>
        <source>Predicting without weights</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>가중치 없이 예측하기</translation>
    </message>
    <message>
        <source>The mean of the band can be written without w: each target gets a share, k(x, xₙ). The shares add up to about 1, and some are negative. This is a kernel, the idea behind support vector machines.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>띠의 평균은 w 없이도 쓸 수 있습니다. 각 표적값이 k(x, xₙ)만큼의 몫을 받습니다. 몫의 합은 약 1이고 음수인 것도 있습니다. 이것이 서포트 벡터 머신의 바탕인 커널입니다.</translation>
    </message>
    <message>
        <source>Lower Width to 0.07. The kernel narrows, and the nearest points take a larger share.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>폭을 0.07로 낮추세요. 커널이 좁아지고 가장 가까운 점들의 몫이 커집니다.</translation>
    </message>
    <message>
        <source>Let the data choose</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>데이터가 고르게 하기</translation>
    </message>
    <message>
        <source>The evidence tunes α</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>증거로 α 맞추기</translation>
    </message>
    <message>
        <source>The same measure can set α and β, and with them λ = α/β. This prior is far too tight, so the curve is nearly flat. γ counts the weights that the data determine, and here it is below 2.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>같은 척도로 α와 β, 따라서 λ = α/β도 정할 수 있습니다. 이 사전 분포는 너무 좁아서 곡선이 거의 평평합니다. γ는 데이터가 결정하는 가중치의 개수인데, 여기서는 2보다 작습니다.</translation>
    </message>
    <message>
        <source>Press “Set α and β by the evidence”. The wave comes back, and γ more than doubles.</source>
        <extracomment>lessons/regression.json</extracomment>
        <translation>“증거로 α와 β 정하기”를 누르세요. 물결이 돌아오고 γ가 두 배 넘게 커집니다.</translation>
    </message>
    <message>
        <source>Which line is best?</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>어느 직선이 최선일까?</translation>
    </message>
    <message>
        <source>This line puts every point on its own side, and so do many others. New points will fall near the old ones, so we want room to spare. The distance from the line to the nearest point is its margin.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>이 직선은 모든 점을 제 편에 놓지만, 그런 직선은 많습니다. 새 점은 기존 점 근처에 떨어지므로 여유가 있으면 좋겠습니다. 직선에서 가장 가까운 점까지의 거리가 마진입니다.</translation>
    </message>
    <message>
        <source>Drag the two purple handles until your score passes 90%. Then press “Reveal the best line”.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>점수가 90%를 넘을 때까지 보라색 손잡이 두 개를 끌어 보세요. 그다음 “최적의 직선 보기”를 누르세요.</translation>
    </message>
    <message>
        <source>Why the widest margin?</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>왜 가장 넓은 마진인가?</translation>
    </message>
    <message>
        <source>Blur each point into a Gaussian cloud, to stand for the new points that may fall near it. The purple line lets the least of the clouds spill over. While they are wide, even distant points have a say.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>근처에 떨어질 새 점들을 나타내도록 각 점을 가우시안 구름으로 번지게 합니다. 보라색 직선은 구름이 가장 적게 넘어가는 직선입니다. 구름이 넓을 때는 먼 점도 영향을 줍니다.</translation>
    </message>
    <message>
        <source>Lower Width to 0.02. The purple line settles on the line with the widest margin.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>폭을 0.02로 낮추세요. 보라색 직선이 마진이 가장 넓은 직선에 내려앉습니다.</translation>
    </message>
    <message>
        <source>Fixing the scale</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>배율 정하기</translation>
    </message>
    <message>
        <source>Doubling w and b, as here, describes the same line. So we may choose the scale at which the nearest points have y = ±1. The margin is then 1/‖w‖, and the widest margin is the shortest w.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>여기처럼 w와 b를 두 배로 해도 같은 직선입니다. 그러니 가장 가까운 점에서 y = ±1이 되는 배율을 골라도 됩니다. 그러면 마진은 1/‖w‖이고, 가장 넓은 마진은 가장 짧은 w입니다.</translation>
    </message>
    <message>
        <source>Press “Back to κ = 1”. The purple lines land on the nearest points, and 1/‖κw‖ equals the margin.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>“κ = 1로 되돌리기”를 누르세요. 보라색 선이 가장 가까운 점에 닿고 1/‖κw‖가 마진과 같아집니다.</translation>
    </message>
    <message>
        <source>One multiplier per point</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>점마다 승수 하나</translation>
    </message>
    <message>
        <source>We want the shortest w that keeps all six points out of the margin. Give each of these constraints a Lagrange multiplier aₙ, and w drops out. What is left is the dual problem, with six unknowns.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>여섯 점을 모두 마진 밖에 두는 가장 짧은 w를 찾습니다. 각 제약 조건에 라그랑주 승수 aₙ을 주면 w가 사라집니다. 남는 것이 미지수 여섯 개의 듀얼 문제입니다.</translation>
    </message>
    <message>
        <source>Set Show to “w as a sum”. The multipliers rebuild w from just a few of the points.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>표시를 “합으로 본 w”로 하세요. 승수들이 점 몇 개만으로 w를 다시 만듭니다.</translation>
    </message>
    <message>
        <source>Uphill to the answer</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>답을 향해 오르막으로</translation>
    </message>
    <message>
        <source>The dual needs only k(x, x′), so we can swap in a Gaussian kernel and get a curved boundary. The dual has no false summits, so we can simply climb it. This climb began at a = 0 and has taken six steps.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>듀얼에는 k(x, x′)만 필요하므로 가우시안 커널로 바꾸면 휜 경계를 얻습니다. 듀얼에는 가짜 봉우리가 없어서 그냥 오르면 됩니다. a = 0에서 시작해 여섯 단계를 올랐습니다.</translation>
    </message>
    <message>
        <source>Press Play. The boundary settles on the green one as the primal and the dual meet.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>재생을 누르세요. 원 문제와 듀얼의 값이 만나면서 경계가 초록색 경계에 내려앉습니다.</translation>
    </message>
    <message>
        <source>Most multipliers are zero</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>승수는 대부분 0</translation>
    </message>
    <message>
        <source>Drag a point without a ring: nothing moves while it stays clear of the margin. Then drag one with a ring.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>고리가 없는 점을 끌어 보세요. 마진 바깥에 있는 동안은 아무것도 움직이지 않습니다. 그다음 고리가 있는 점을 끌어 보세요.</translation>
    </message>
    <message>
        <source>Forget the other points</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>나머지 점은 잊어도 됨</translation>
    </message>
    <message>
        <source>To classify a new x, we add up one term for each support vector and take the sign. Once training is over, most of the data can be thrown away.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>새 x를 분류하려면 서포트 벡터마다 항 하나씩을 더하고 부호를 봅니다. 훈련이 끝나면 데이터 대부분은 버려도 됩니다.</translation>
    </message>
    <message>
        <source>Press “Keep only the support vectors”. Most of the points vanish, and the boundary stays.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>“서포트 벡터만 남기기”를 누르세요. 점 대부분이 사라지고 경계는 그대로입니다.</translation>
    </message>
    <message>
        <source>Recovering the bias</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>편향 되찾기</translation>
    </message>
    <message>
        <source>The dual gave us the multipliers, but not b. A support vector lies on the margin, so we know that y(xₙ) = tₙ there. That is one equation, and b is its only unknown.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>듀얼은 승수를 주지만 b는 주지 않습니다. 서포트 벡터는 마진 위에 있으므로 그곳에서 y(xₙ) = tₙ입니다. 미지수가 b뿐인 방정식 하나를 얻은 것입니다.</translation>
    </message>
    <message>
        <source>Drag a ringed point a little. b changes, and the support vectors still agree on it.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>고리가 있는 점을 조금 끌어 보세요. b는 바뀌지만 서포트 벡터들은 여전히 같은 값을 줍니다.</translation>
    </message>
    <message>
        <source>An infinitely strict error</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>한없이 엄격한 오차</translation>
    </message>
    <message>
        <source>The hard margin is a regularised fit too, like ridge regression. Its error is zero for a point that keeps out of the margin, and infinite for one that does not. No saving in ‖w‖² can pay for that.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>하드 마진도 릿지 회귀처럼 정규화된 적합입니다. 그 오차는 마진 밖의 점에서는 0이고, 그렇지 않은 점에서는 무한대입니다. ‖w‖²을 아무리 줄여도 이를 메울 수 없습니다.</translation>
    </message>
    <message>
        <source>When no line will do</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>어떤 직선도 안 될 때</translation>
    </message>
    <message>
        <source>Stretch a rubber band around each class. A line can pass between the classes only if the bands are apart. These two overlap, so with the linear kernel the hard margin has no solution.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>각 클래스에 고무줄을 둘러 봅시다. 두 고무줄이 떨어져 있어야만 그 사이로 직선이 지날 수 있습니다. 이 둘은 겹치므로 선형 커널의 하드 마진에는 해가 없습니다.</translation>
    </message>
    <message>
        <source>Set Kernel to Gaussian. In its feature space the same points are separable.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>커널을 가우시안으로 하세요. 그 특징 공간에서는 같은 점들이 분리됩니다.</translation>
    </message>
    <message>
        <source>Flat in feature space</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>특징 공간에서는 평평함</translation>
    </message>
    <message>
        <source>How does a kernel help? No line parts a disc from the ring around it. But the quadratic kernel adds features such as x₁² and x₂², which raise the ring above the disc, and a plane slides between them.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>커널은 어떻게 도울까요? 원판과 그 둘레의 고리를 가르는 직선은 없습니다. 하지만 이차 커널이 더하는 x₁², x₂² 같은 특징이 고리를 원판 위로 들어 올리고, 그 사이로 평면이 들어갑니다.</translation>
    </message>
    <message>
        <source>Lower Lift to 0 and raise it again. Then set Kernel to Linear: the hard margin has no solution.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>들어 올리기를 0으로 낮췄다가 다시 높이세요. 그다음 커널을 선형으로 하면 하드 마진에 해가 없습니다.</translation>
    </message>
    <message>
        <source>Let some points in</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>몇몇 점은 들여보내기</translation>
    </message>
    <message>
        <source>Lower Penalty to 0.3. Slack is cheaper, so the margin widens and more points cross it.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>벌점을 0.3으로 낮추세요. 슬랙이 싸져서 마진이 넓어지고 더 많은 점이 넘어옵니다.</translation>
    </message>
    <message>
        <source>No point pulls beyond C</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>C보다 세게 당길 수 없음</translation>
    </message>
    <message>
        <source>In the dual, the soft margin changes just one thing: no multiplier may exceed C. That limits the harm that one bad point can do. Every misclassified point is already at that limit.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>듀얼에서 소프트 마진이 바꾸는 것은 하나뿐입니다. 어떤 승수도 C를 넘을 수 없습니다. 그래서 나쁜 점 하나가 끼치는 해가 제한됩니다. 잘못 분류된 점은 모두 이미 그 한도에 있습니다.</translation>
    </message>
    <message>
        <source>Drag a ringed point deep into the other class. Its aₙ goes no higher than C.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>고리가 있는 점을 다른 클래스 깊숙이 끌어 보세요. 그 aₙ은 C보다 커지지 않습니다.</translation>
    </message>
    <message>
        <source>This narrow kernel makes no mistakes on the training points, so their error cannot guide us. Cross-validation hides some points, fits the rest, and counts the mistakes on the hidden ones.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>이 좁은 커널은 훈련 점을 하나도 틀리지 않으므로 훈련 오차는 길잡이가 못 됩니다. 교차 검증은 점 일부를 숨기고 나머지로 적합한 뒤, 숨긴 점에서 틀린 개수를 셉니다.</translation>
    </message>
    <message>
        <source>Press “Use the best”. The training error rises, and the test error falls.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>“최적값 사용”을 누르세요. 훈련 오차는 커지고 시험 오차는 줄어듭니다.</translation>
    </message>
    <message>
        <source>A fraction instead of C</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>C 대신 비율</translation>
    </message>
    <message>
        <source>A good C is hard to guess, as it is a price. The ν-SVM asks for a fraction of the points instead. With ν = 0.3, at most 18 of these 60 points may cross the margin.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>C는 가격이어서 좋은 값을 짐작하기 어렵습니다. ν-SVM은 대신 점의 비율을 묻습니다. ν = 0.3이면 이 60개 중 많아야 18개가 마진을 넘을 수 있습니다.</translation>
    </message>
    <message>
        <source>Raise Fraction to 0.6. The margin widens, and at least 36 points become support vectors.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>비율을 0.6으로 높이세요. 마진이 넓어지고 적어도 36개의 점이 서포트 벡터가 됩니다.</translation>
    </message>
    <message>
        <source>The same machine twice</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>같은 분류기, 두 가지 길</translation>
    </message>
    <message>
        <source>ν is only another way to reach the same boundaries. The pinned fit was made with ν = 0.3, and the current one with the equivalent C. One lies on top of the other.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>ν는 같은 경계에 이르는 또 다른 길일 뿐입니다. 고정한 적합은 ν = 0.3으로, 현재 적합은 그에 대응하는 C로 만들었습니다. 둘은 정확히 겹칩니다.</translation>
    </message>
    <message>
        <source>Each against the rest</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>하나 대 나머지</translation>
    </message>
    <message>
        <source>Every pair takes a vote</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>모든 쌍이 투표하기</translation>
    </message>
    <message>
        <source>Or we can train a machine for each pair of classes, and count the votes. Far less of the plane is left in doubt. The price is the number of machines, which grows with the square of K.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>클래스의 쌍마다 분류기를 훈련하고 표를 셀 수도 있습니다. 결정되지 않는 영역이 훨씬 줄어듭니다. 대가는 분류기의 개수로, K의 제곱에 비례해 늘어납니다.</translation>
    </message>
    <message>
        <source>Raise Classes to 6. That takes 15 machines, where one against the rest takes 6.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>클래스를 6으로 높이세요. 분류기가 15개 필요합니다. 일대다라면 6개입니다.</translation>
    </message>
    <message>
        <source>Sparsity came from an error that is exactly zero for most points. Regression can have that too, if we forgive every miss smaller than ε. The support vectors are the points on or outside this tube.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>희소성은 대부분의 점에서 정확히 0인 오차에서 나왔습니다. ε보다 작은 빗나감을 모두 눈감아 주면 회귀도 그럴 수 있습니다. 서포트 벡터는 이 튜브 위나 밖에 있는 점입니다.</translation>
    </message>
    <message>
        <source>Raise Tube to 0.4. Fewer support vectors are needed to hold the curve.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>튜브를 0.4로 높이세요. 곡선을 받치는 데 필요한 서포트 벡터가 줄어듭니다.</translation>
    </message>
    <message>
        <source>Outliers lose their grip</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>힘을 잃는 이상점</translation>
    </message>
    <message>
        <source>Outside the tube the error grows only in proportion to the miss. So three outliers tilt the pinned least-squares line, while the tube stays with the other points.</source>
        <extracomment>lessons/svm.json</extracomment>
        <translation>튜브 밖에서 오차는 빗나간 거리에 비례해서만 커집니다. 그래서 이상점 세 개가 고정한 최소 제곱 직선은 기울이지만, 튜브는 나머지 점들 곁에 머뭅니다.</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>panels/regression/design.py</extracomment>
        <translation>표시</translation>
    </message>
    <message>
        <source>Draw the same sample with new randomness.</source>
        <extracomment>ui/controls/sidebar.py</extracomment>
        <translation>같은 표본을 새 난수로 다시 뽑습니다.</translation>
    </message>
    <message>
        <source>Status</source>
        <extracomment>ui/controls/status.py</extracomment>
        <translation>상태</translation>
    </message>
    <message>
        <source>{n} point</source>
        <extracomment>files/earlier.py</extracomment>
        <translation>점 {n}개</translation>
    </message>
    <message>
        <source>{n} points</source>
        <extracomment>files/earlier.py</extracomment>
        <translation>점 {n}개</translation>
    </message>
    <message>
        <source>{n} selected</source>
        <extracomment>ui/controls/status.py</extracomment>
        <translation>{n}개 선택됨</translation>
    </message>
    <message>
        <source>solved in {time} ms</source>
        <extracomment>ui/controls/status.py</extracomment>
        <translation>풀이 {time} ms</translation>
    </message>
    <message>
        <source>Panel</source>
        <extracomment>ui/controls/toolbar.py</extracomment>
        <translation>패널</translation>
    </message>
    <message>
        <source>Each panel shows one idea of the book, live on these points.</source>
        <extracomment>ui/controls/toolbar.py</extracomment>
        <translation>각 패널은 책의 개념 하나를 이 점들로 바로 보여 줍니다.</translation>
    </message>
    <message>
        <source>Close the panel</source>
        <extracomment>ui/controls/toolbar.py</extracomment>
        <translation>패널 닫기</translation>
    </message>
    <message>
        <source>Explore an idea…</source>
        <extracomment>ui/controls/toolbar.py</extracomment>
        <translation>개념 살펴보기…</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <extracomment>ui/export/picture_dialog.py</extracomment>
        <translation>그림 내보내기</translation>
    </message>
    <message>
        <source>Picture of</source>
        <extracomment>ui/export/picture_dialog.py</extracomment>
        <translation>대상</translation>
    </message>
    <message>
        <source>Format</source>
        <extracomment>ui/export/picture_dialog.py</extracomment>
        <translation>형식</translation>
    </message>
    <message>
        <source>Picture width</source>
        <extracomment>ui/export/picture_dialog.py</extracomment>
        <translation>그림 너비</translation>
    </message>
    <message>
        <source>Picture height</source>
        <extracomment>ui/export/picture_dialog.py</extracomment>
        <translation>그림 높이</translation>
    </message>
    <message>
        <source>The open panel</source>
        <extracomment>ui/export/picture_dialog.py</extracomment>
        <translation>열린 패널</translation>
    </message>
    <message>
        <source>{n} point will be loaded.</source>
        <extracomment>ui/dialogs/preview.py</extracomment>
        <translation>점 {n}개를 불러옵니다.</translation>
    </message>
    <message>
        <source>{n} points will be loaded.</source>
        <extracomment>ui/dialogs/preview.py</extracomment>
        <translation>점 {n}개를 불러옵니다.</translation>
    </message>
    <message>
        <source>Choose the columns</source>
        <extracomment>ui/dialogs/preview.py</extracomment>
        <translation>열 고르기</translation>
    </message>
    <message>
        <source>The first rows</source>
        <extracomment>ui/dialogs/preview.py</extracomment>
        <translation>처음 몇 행</translation>
    </message>
    <message>
        <source>Task</source>
        <extracomment>ui/dialogs/preview.py</extracomment>
        <translation>과제</translation>
    </message>
    <message>
        <source>Input x₁</source>
        <extracomment>ui/dialogs/preview.py</extracomment>
        <translation>입력 x₁</translation>
    </message>
    <message>
        <source>Input x₂</source>
        <extracomment>ui/dialogs/preview.py</extracomment>
        <translation>입력 x₂</translation>
    </message>
    <message>
        <source>Input x</source>
        <extracomment>ui/dialogs/preview.py</extracomment>
        <translation>입력 x</translation>
    </message>
    <message>
        <source>Target t</source>
        <extracomment>ui/dialogs/preview.py</extracomment>
        <translation>표적값 t</translation>
    </message>
    <message>
        <source>(none)</source>
        <extracomment>ui/dialogs/preview.py</extracomment>
        <translation>(없음)</translation>
    </message>
    <message>
        <source>Another target</source>
        <extracomment>ui/dialogs/preview.py</extracomment>
        <translation>다른 표적값</translation>
    </message>
    <message>
        <source>Click</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>클릭</translation>
    </message>
    <message>
        <source>Add a point</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>점 추가</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>끌기</translation>
    </message>
    <message>
        <source>Move a point</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>점 옮기기</translation>
    </message>
    <message>
        <source>Right-click</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>오른쪽 클릭</translation>
    </message>
    <message>
        <source>SVM: add the next class</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>SVM: 다음 클래스의 점 추가</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>Shift+클릭</translation>
    </message>
    <message>
        <source>Regression: erase</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>회귀: 지우기</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>휠 또는 핀치</translation>
    </message>
    <message>
        <source>Zoom</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>확대와 축소</translation>
    </message>
    <message>
        <source>Drag an axis</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>축 끌기</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>화살표 키</translation>
    </message>
    <message>
        <source>Move the selection, or pan</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>선택한 점 또는 화면 옮기기</translation>
    </message>
    <message>
        <source>Choose a class or output</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>클래스나 출력값 고르기</translation>
    </message>
    <message>
        <source>drag to turn</source>
        <extracomment>ui/panels/figure.py</extracomment>
        <translation>끌어서 돌리기</translation>
    </message>
    <message>
        <source>… and {n} more</source>
        <extracomment>ui/drawing/sheet.py</extracomment>
        <translation>… 외 {n}개</translation>
    </message>
    <message>
        <source>Equations</source>
        <extracomment>ui/controls/equations.py</extracomment>
        <translation>수식</translation>
    </message>
    <message>
        <source>Export</source>
        <extracomment>ui/export/exporting.py</extracomment>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <extracomment>ui/export/exporting.py</extracomment>
        <translation>클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <extracomment>ui/export/exporting.py</extracomment>
        <translation>내보내는 중…</translation>
    </message>
    <message>
        <source>Tables, scenes and lessons</source>
        <extracomment>ui/documents/open_save.py</extracomment>
        <translation>표, 장면, 수업</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>ui/documents/open_save.py</extracomment>
        <translation>열기</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <extracomment>ui/documents/open_save.py</extracomment>
        <translation>장면 저장</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <extracomment>ui/documents/open_save.py</extracomment>
        <translation>수업 저장</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>ui/documents/open_save.py</extracomment>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>The inputs are standardised for the fit; the axes keep your units.</source>
        <extracomment>ui/documents/open_save.py</extracomment>
        <translation>적합에는 표준화한 입력을 씁니다. 축은 원래 단위를 유지합니다.</translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <extracomment>ui/documents/open_save.py</extracomment>
        <translation>“{name}”을(를) 저장했습니다.</translation>
    </message>
    <message>
        <source>There is no table or scene to paste.</source>
        <extracomment>ui/documents/open_save.py</extracomment>
        <translation>붙여넣을 표나 장면이 없습니다.</translation>
    </message>
    <message>
        <source>3D picture</source>
        <extracomment>ui/panels/figure.py</extracomment>
        <translation>3D 그림</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>ui/panels/player.py</extracomment>
        <translation>처음으로</translation>
    </message>
    <message>
        <source>Step back</source>
        <extracomment>ui/panels/player.py</extracomment>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>ui/panels/player.py</extracomment>
        <translation>재생</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>ui/panels/player.py</extracomment>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>ui/panels/table.py</extracomment>
        <translation>표</translation>
    </message>
    <message>
        <source>Current values</source>
        <extracomment>ui/panels/view.py</extracomment>
        <translation>현재 값</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png, .pdf or .svg.</source>
        <extracomment>ui/export/pictures.py</extracomment>
        <translation>그림의 이름은 .png, .pdf, .svg 중 하나로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>A picture&apos;s sides must be from {low} to {high} pixels.</source>
        <extracomment>ui/export/pictures.py</extracomment>
        <translation>그림의 각 변은 {low}~{high}픽셀이어야 합니다.</translation>
    </message>
    <message>
        <source>Fit again</source>
        <extracomment>ui/background/pipeline.py</extracomment>
        <translation>다시 적합</translation>
    </message>
    <message>
        <source>The fit was cancelled.</source>
        <extracomment>ui/background/pipeline.py</extracomment>
        <translation>적합을 취소했습니다.</translation>
    </message>
    <message>
        <source>Press Esc to stop presenting.</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>발표를 끝내려면 Esc를 누르세요.</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>ui/shell/contents.py</extracomment>
        <translation>설정</translation>
    </message>
    <message>
        <source>Settings or points</source>
        <extracomment>ui/shell/contents.py</extracomment>
        <translation>설정 또는 점</translation>
    </message>
</context>
</TS>
